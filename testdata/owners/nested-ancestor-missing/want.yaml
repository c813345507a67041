reason: NoOwner
has:
- xnetwork.example.org:shop:xplatform.example.org/level1:xlevel1.example.org/network
- 'role.iam/role: shop-r4n7k'
