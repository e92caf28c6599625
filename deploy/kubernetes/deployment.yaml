apiVersion: apps/v1
kind: Deployment
metadata:
  name: collision-service
spec:
  # No replicas here: the autoscaler sets them.
  selector:
    matchLabels:
      app.kubernetes.io/name: collision-service
  strategy:
    rollingUpdate:
      maxUnavailable: 0
      maxSurge: 1
  template:
    metadata:
      labels:
        app.kubernetes.io/name: collision-service
      annotations:
        # With API_KEYS set, the scraper needs a key too.
        prometheus.io/scrape: "true"
        prometheus.io/port: "3000"
    spec:
      # SHUTDOWN_DELAY_MS, then at most 38 s to drain and exit.
      terminationGracePeriodSeconds: 45
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: collision-service
      containers:
        - name: collision-service
          image: collision-service
          ports:
            - name: http
              containerPort: 3000
          env:
            # With no CPU limit, the default would be all of the node's cores.
            - name: WORKERS
              value: "2"
            # Part of the memory below.
            - name: MAP_CACHE_MIB
              value: "512"
            # Time for every node to take the pod out of the Service.
            - name: SHUTDOWN_DELAY_MS
              value: "5000"
            # Without this Secret the service is open to the cluster.
            - name: API_KEYS
              valueFrom:
                secretKeyRef:
                  name: collision-service
                  key: api-keys
                  optional: true
          resources:
            # No CPU limit: busy workers would use up the quota and have single calls throttled.
            # The sizing guide in docs/operations.md asks for 1,812 MiB with these settings. All of it is requested,
            # because a pod that uses more than its request is among the first to be evicted.
            requests:
              cpu: "2"
              memory: 2Gi
            limits:
              memory: 2Gi
          startupProbe:
            httpGet:
              path: /health/live
              port: http
            periodSeconds: 1
            failureThreshold: 30
          # The timeouts are well over the slowest probe in those floods.
          livenessProbe:
            httpGet:
              path: /health/live
              port: http
            periodSeconds: 10
            timeoutSeconds: 3
            failureThreshold: 3
          readinessProbe:
            httpGet:
              path: /health/ready
              port: http
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 2
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
