refused:
- subnet-0a1
- formerly=xshop.example.org:store
