# kubectl apply -f deploy/kubernetes.yaml, once `image` names a registry that holds the image.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: bestmove
spec:
  selector:
    matchLabels: { app: bestmove }
  template:
    metadata:
      labels: { app: bestmove }
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8001"
    spec:
      # Otherwise the Service below would set BESTMOVE_PORT, to a URL.
      enableServiceLinks: false
      automountServiceAccountToken: false
      terminationGracePeriodSeconds: 15
      containers:
        - name: bestmove
          image: bestmove
          imagePullPolicy: IfNotPresent
          ports:
            - { name: http, containerPort: 8001 }
          env:
            - name: BESTMOVE_API_KEY
              valueFrom:
                secretKeyRef: { name: bestmove, key: api-keys, optional: true }
          resources:
            # The service takes its number of cores from the limit.
            requests: { cpu: "2", memory: 512Mi }
            limits: { cpu: "2", memory: 512Mi }
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 2
          livenessProbe:
            httpGet: { path: /healthz, port: http }
          lifecycle:
            # Lets the cluster stop sending requests first. It needs Kubernetes 1.30.
            preStop:
              sleep: { seconds: 5 }
          securityContext:
            runAsNonRoot: true
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
            seccompProfile: { type: RuntimeDefault }
---
apiVersion: v1
kind: Service
metadata:
  name: bestmove
spec:
  selector: { app: bestmove }
  ports:
    - { name: http, port: 8001, targetPort: http }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: bestmove
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: bestmove }
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: 70 }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: bestmove
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app: bestmove }
