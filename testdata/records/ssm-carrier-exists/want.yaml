imports: {aws-importer-records-0734e116-1: crossplane-records-f9e505aa477dbb6552f2, rule: sgrule-1}
has: ["crossplane-child:securitygrouprule.ec2/rule: sgrule-1"]
