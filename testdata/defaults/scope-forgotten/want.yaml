refused:
- this control plane has none
