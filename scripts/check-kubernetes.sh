#!/usr/bin/env bash
# Applies deploy/kubernetes to a throwaway control plane on loopback, under the restricted pod security standard, and
# checks that the four objects find each other. There is no node, so no pod runs.
# Needs etcd, kube-apiserver, kube-controller-manager, kubectl and openssl. It takes three ports from FIRST_PORT.
set -euo pipefail
manifests="$(cd "$(dirname "$0")/../deploy/kubernetes" && pwd)"
port="${FIRST_PORT:-23790}"
folder="$(mktemp -d)"
started=()
trap 'kill -KILL "${started[@]}" 2>/dev/null; wait 2>/dev/null; rm -rf "$folder"' EXIT
cd "$folder"

# Waits until a command prints the expected text.
expect() {
  local wanted="$1" got
  shift
  for _ in $(seq 60); do
    got="$("$@" 2>&1)" || true
    if [ "$got" = "$wanted" ]; then
      echo "ok: $* gives $wanted"
      return
    fi
    sleep 1
  done
  echo "failed: $* gives '$got', not '$wanted'" >&2
  tail -n 5 ./*.log >&2
  exit 1
}

token="$(openssl rand -hex 16)"
echo "$token,admin,admin,system:masters" >tokens.csv
openssl genrsa -out accounts.key 2048 2>/dev/null

etcd --data-dir etcd --listen-peer-urls "http://127.0.0.1:$((port + 1))" \
  --listen-client-urls "http://127.0.0.1:$port" --advertise-client-urls "http://127.0.0.1:$port" >etcd.log 2>&1 &
started+=($!)
kube-apiserver --etcd-servers "http://127.0.0.1:$port" --bind-address 127.0.0.1 --advertise-address 127.0.0.1 \
  --endpoint-reconciler-type none --secure-port "$((port + 2))" --cert-dir certs --token-auth-file tokens.csv \
  --service-cluster-ip-range 10.96.0.0/24 --service-account-issuer check --service-account-key-file accounts.key \
  --service-account-signing-key-file accounts.key >apiserver.log 2>&1 &
started+=($!)

export KUBECONFIG="$folder/config" KUBECACHEDIR="$folder/cache"
{
  kubectl config set-cluster check --server "https://127.0.0.1:$((port + 2))" --insecure-skip-tls-verify
  kubectl config set-credentials admin --token "$token"
  kubectl config set-context check --cluster check --user admin --namespace check
  kubectl config use-context check
} >/dev/null
expect ok kubectl get --raw /readyz
kube-controller-manager --kubeconfig config --leader-elect=false --secure-port 0 \
  --controllers deployment,replicaset,serviceaccount,disruption,horizontalpodautoscaling >controllers.log 2>&1 &
started+=($!)

kubectl create namespace check
kubectl label namespace check pod-security.kubernetes.io/{enforce,warn}=restricted
kubectl apply --server-side --validate=strict --warnings-as-errors -k "$manifests"

# The autoscaler raises the Deployment to its minimum, and the pods are admitted.
expect 2 kubectl get deployment collision-service -o 'jsonpath={.status.replicas}'
expect 2 kubectl get poddisruptionbudget collision-service -o 'jsonpath={.status.expectedPods}'
selector="$(kubectl get service collision-service -o 'go-template={{range $k, $v := .spec.selector}}{{$k}}={{$v}}{{end}}')"
target="$(kubectl get service collision-service -o 'jsonpath={.spec.ports[0].targetPort}')"
expect '3000 3000' kubectl get pods -l "$selector" \
  -o "jsonpath={.items[*].spec.containers[0].ports[?(@.name=='$target')].containerPort}"
