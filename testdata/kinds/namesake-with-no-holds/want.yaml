refused:
- give clusterName a value
