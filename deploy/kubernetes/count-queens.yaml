# Counts the solutions of 20 queens, one shard to a pod. Keep --shards equal to `completions`.
apiVersion: batch/v1
kind: Job
metadata:
  name: count-queens
spec:
  completionMode: Indexed
  completions: 64
  parallelism: 8
  backoffLimitPerIndex: 3
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: shard
          image: backtrack
          imagePullPolicy: IfNotPresent
          args: [queens, --goal=count, --n=20, --shards=64, --shard=$(JOB_COMPLETION_INDEX), --json]
          resources:
            requests: { cpu: "1", memory: 1Gi }
            limits: { cpu: "2", memory: 1Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
