apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: collision-service
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/name: collision-service
