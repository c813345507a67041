refused:
- kubectl annotate xnetwork.example.org shop-n2c4d
