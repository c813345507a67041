refused: [cluster-scoped XR]
