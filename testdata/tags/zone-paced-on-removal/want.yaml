has: [ec2/a06, ec2/a11]
lacks: [ec2/a05, crossplane-owner]
