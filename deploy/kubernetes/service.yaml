# The service. Needs Kubernetes 1.30, for the sleep before a pod stops.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: backtrack
  labels: &labels
    app.kubernetes.io/name: backtrack
spec:
  # The autoscaler sets the number of replicas.
  selector:
    matchLabels: *labels
  strategy:
    rollingUpdate: { maxSurge: 25%, maxUnavailable: 0 }
  template:
    metadata:
      labels: *labels
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8080"
    spec:
      automountServiceAccountToken: false
      # 5 s of sleep, 7 s of --grace-ms and 2 s for the last replies.
      terminationGracePeriodSeconds: 15
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        seccompProfile: { type: RuntimeDefault }
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: *labels
      containers:
        - name: backtrack
          image: backtrack
          imagePullPolicy: IfNotPresent
          ports:
            - { name: http, containerPort: 8080 }
          # The number of threads and the memory budgets follow the limits.
          resources:
            requests: { cpu: "1", memory: 2Gi }
            limits: { cpu: "2", memory: 2Gi }
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 2
            timeoutSeconds: 2
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            timeoutSeconds: 5
          lifecycle:
            # SIGTERM refuses new work at once, so first let the Service stop sending any.
            preStop:
              sleep: { seconds: 5 }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
---
apiVersion: v1
kind: Service
metadata:
  name: backtrack
  labels: &labels
    app.kubernetes.io/name: backtrack
spec:
  selector: *labels
  ports:
    - { name: http, port: 8080, targetPort: http }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: backtrack
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: backtrack }
  minReplicas: 2
  maxReplicas: 20
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: 80 }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: backtrack
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: backtrack
