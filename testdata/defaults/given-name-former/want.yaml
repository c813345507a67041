has:
- 'name: store-0cb9be20a490'
