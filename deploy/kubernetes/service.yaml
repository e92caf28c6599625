apiVersion: v1
kind: Service
metadata:
  name: collision-service
spec:
  selector:
    app.kubernetes.io/name: collision-service
  ports:
    - name: http
      port: 80
      targetPort: http
