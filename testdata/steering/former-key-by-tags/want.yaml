imports: {network: vpc-1}
has: [vpc.ec2/network]
lacks: [vpc.ec2/vpc]
warns: []
