# A coordinator and its workers. Push the image, name it in both places below, and then:
#
#   kubectl apply -f kubernetes.yaml
#   kubectl rollout status statefulset/tdsweep-coordinator
#   kubectl exec tdsweep-coordinator-0 -- tdsweep token | kubectl create secret generic tdsweep-join --from-file=token=/dev/stdin
#   kubectl scale deployment/tdsweep-worker --replicas=50
#   kubectl cp SPEC.yaml tdsweep-coordinator-0:/tmp/
#   kubectl exec tdsweep-coordinator-0 -- tdsweep run /tmp/SPEC.yaml --detach
apiVersion: v1
kind: Service
metadata:
  name: tdsweep-coordinator
spec:
  clusterIP: None
  selector: {app.kubernetes.io/name: tdsweep-coordinator}
  ports:
    - {name: fleet, port: 7422}
    - {name: metrics, port: 7423}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: tdsweep-coordinator
spec:
  serviceName: tdsweep-coordinator
  replicas: 1 # a database has one coordinator
  selector:
    matchLabels: {app.kubernetes.io/name: tdsweep-coordinator}
  template:
    metadata:
      labels: {app.kubernetes.io/name: tdsweep-coordinator}
    spec:
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        fsGroup: 65532
        fsGroupChangePolicy: OnRootMismatch # leaves the secrets file at mode 0600
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: coordinator
          image: tdsweep:0.2.0
          args: [coordinator, --listen, ":7422", --advertise, tdsweep-coordinator, --threads, "0", --metrics, ":7423", --log-format, json]
          ports:
            - {name: fleet, containerPort: 7422}
            - {name: metrics, containerPort: 7423}
          readinessProbe:
            httpGet: {path: /healthz, port: metrics}
          livenessProbe:
            httpGet: {path: /healthz, port: metrics}
            timeoutSeconds: 5
            failureThreshold: 6
          resources:
            requests: {cpu: "2", memory: 2Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: data, mountPath: /data}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - {name: tmp, emptyDir: {}}
  volumeClaimTemplates:
    - metadata: {name: data}
      spec: # block storage: a database on NFS is refused
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 20Gi}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: tdsweep-worker
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: tdsweep-worker}
  template:
    metadata:
      labels: {app.kubernetes.io/name: tdsweep-worker}
    spec:
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: worker
          image: tdsweep:0.2.0
          args: [worker, --metrics, ":7423", --log-format, json]
          env:
            - name: TDSWEEP_JOIN
              valueFrom:
                secretKeyRef: {name: tdsweep-join, key: token}
          ports:
            - {name: metrics, containerPort: 7423}
          # No liveness probe: a worker that is out of touch is waiting, and holds results.
          readinessProbe:
            httpGet: {path: /healthz, port: metrics}
          resources: # the number of threads follows the CPU limit
            limits: {cpu: "4", memory: 2Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
