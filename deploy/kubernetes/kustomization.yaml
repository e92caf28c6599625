apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - deployment.yaml
  - service.yaml
  - autoscaler.yaml
  - disruption-budget.yaml
images:
  # Add newName with the registry that you pushed the image to.
  - name: collision-service
    newTag: 2.0.0
