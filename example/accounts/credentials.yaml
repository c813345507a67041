# The value is an INI file with the dummy keys PARTNER and dummy.
apiVersion: v1
kind: Secret
metadata: {namespace: crossplane-system, name: partner-creds}
data:
  credentials: W2RlZmF1bHRdCmF3c19hY2Nlc3Nfa2V5X2lkID0gUEFSVE5FUgphd3Nfc2VjcmV0X2FjY2Vzc19rZXkgPSBkdW1teQo=
