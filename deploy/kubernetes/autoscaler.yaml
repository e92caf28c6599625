apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: collision-service
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: collision-service
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target:
          type: Utilization
          # Single calls use one thread, so they saturate a pod at half of its two cores.
          averageUtilization: 40
