has:
- 'name: app-role-2f68beb9354b'
