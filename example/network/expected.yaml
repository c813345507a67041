vpc: vpc-0a1
gateway: igw-0b2
subnet-a: subnet-0c3
subnet-b: subnet-0d4
routes: rtb-0e5
default-route: ""
association-a: rtbassoc-0f6
association-b: rtbassoc-0a7
