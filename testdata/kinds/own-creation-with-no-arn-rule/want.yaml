warns: []
has:
- resourceVersion
- '"by":"doubt"'
