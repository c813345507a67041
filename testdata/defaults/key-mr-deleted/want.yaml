refused:
- cancel-key-deletion
