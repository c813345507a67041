refused:
- pay-r4n7k
