# Specs and statuses, with the fields in which they differ. All values are made up. A comment holds until the next one.

# Nothing would change.
- kind: subnet.ec2
  forProvider: {region: eu-north-1, vpcId: vpc-0a1, vpcIdRef: {name: main}, vpcIdSelector: {matchControllerRef: true}}
  atProvider: {vpcId: vpc-0a1, id: subnet-0b1}
  differs: []
- kind: instance.rds
  forProvider: {autoGeneratePassword: true, passwordSecretRef: {name: db, key: pw}, applyImmediately: true}
  atProvider: {instanceClass: db.t4g.micro}
  differs: []
- kind: subnetgroup.rds
  forProvider: {subnetIds: [subnet-0b2, subnet-0b1]}
  atProvider: {subnetIds: [subnet-0b1, subnet-0b2]}
  differs: []
- kind: table.dynamodb
  forProvider: {attribute: [{name: sk, type: S}, {name: pk, type: S}]}
  atProvider: {attribute: [{name: pk, type: S}, {name: sk, type: S}]}
  differs: []
- kind: bucketcorsconfiguration.s3
  forProvider: {corsRule: [{allowedMethods: [PUT, GET]}]}
  atProvider: {corsRule: [{allowedMethods: [GET, PUT], id: '', maxAgeSeconds: 0}]}
  differs: []
- kind: role.iam
  forProvider: {managedPolicyArns: []}
  atProvider: {managedPolicyArns: ['arn:aws:iam::111122223333:policy/audit']}
  differs: []
- kind: spotinstancerequest.ec2
  forProvider: {spotPrice: '0.2'}
  atProvider: {spotPrice: '0.200000'}
  differs: []
- kind: rule.cloudwatchevents
  forProvider: {"eventPattern": "{\n  \"source\": [\"shop\"],\n  \"account\": [\"111122223333\"]\n}\n"}
  atProvider: {eventPattern: '{"account":["111122223333"],"source":["shop"]}'}
  differs: []
- kind: policy.iam
  forProvider: {"policy": "{\n  \"Version\": \"2012-10-17\",\n  \"Statement\": [\n    {\n      \"Effect\": \"Allow\",\n      \"Action\": [\n        \"sqs:ReceiveMessage\",\n        \"sqs:DeleteMessage\"\n      ],\n      \"Resource\": [\n        \"*\"\n      ]\n    },\n    {\n      \"Effect\": \"Deny\",\n      \"Action\": \"sqs:PurgeQueue\",\n      \"Resource\": \"*\"\n    }\n  ]\n}\n"}
  atProvider: {policy: '{"Version": "2012-10-17", "Statement": [{"Effect": "Deny", "Action": "sqs:PurgeQueue", "Resource": "*"}, {"Sid": "", "Effect": "Allow", "Action": ["sqs:DeleteMessage", "sqs:ReceiveMessage"], "Resource": "*"}]}'}
  differs: []
- kind: queue.sqs
  forProvider: {policy: '{"Statement": [{"Effect": "Deny", "Action": "sqs:PurgeQueue", "Resource": "*"}]}'}
  atProvider: {policy: '{"Version": "2008-10-17", "Statement": [{"Effect": "Deny", "Action": "sqs:PurgeQueue", "Resource": "*"}]}'}
  differs: []
- kind: zone.route53
  forProvider: {name: Shop.test.}
  atProvider: {name: shop.test}
  differs: []
- kind: instance.rds
  forProvider: {maintenanceWindow: 'Tue:02:00-Tue:03:00'}
  atProvider: {maintenanceWindow: 'tue:02:00-tue:03:00'}
  differs: []
- kind: alias.kms
  forProvider: {targetKeyId: 'arn:aws:kms:eu-north-1:111122223333:key/0c1d'}
  atProvider: {targetKeyId: 0c1d}
  differs: []
- kind: eventsourcemapping.lambda
  forProvider: {functionName: resize}
  atProvider: {functionName: 'arn:aws:lambda:eu-north-1:111122223333:function:resize'}
  differs: []
- kind: securitygrouprule.ec2
  forProvider: {protocol: all}
  atProvider: {protocol: '-1'}
  differs: []
- kind: networkaclrule.ec2
  forProvider: {protocol: udp}
  atProvider: {protocol: '17'}
  differs: []
- kind: instance.rds
  forProvider: {engineVersion: '16.2'}
  atProvider: {engineVersion: '16.10'}
  differs: []
- kind: openidconnectprovider.iam
  forProvider: {url: 'https://login.shop.test/id/7'}
  atProvider: {url: login.shop.test/id/7}
  differs: []
- kind: launchconfiguration.autoscaling
  forProvider: {userData: echo up}
  atProvider: {userData: 089d65b12656c2fba8bcffd7bc5cef36eb2cbb9d}
  differs: []
- kind: instance.ec2
  forProvider: {userData: ZWNobyB1cA==}
  atProvider: {userData: echo up}
  differs: []
- kind: vpc.ec2
  forProvider: {tags: {team: blue, crossplane-name: net-new}}
  atProvider: {tags: {team: blue, crossplane-name: net-old}}
  differs: []

# A real change, and the rule sees it.
- kind: subnetgroup.rds
  forProvider: {subnetIds: [subnet-0b1, subnet-0b2]}
  atProvider: {subnetIds: [subnet-0b1, subnet-0b2, subnet-0b3]}
  differs: [subnetIds]
- kind: cluster.eks
  forProvider: {vpcConfig: {securityGroupIds: [sg-0e1]}}
  atProvider: {vpcConfig: {securityGroupIds: [sg-0e1, sg-0e2], vpcId: vpc-0a1}}
  differs: [vpcConfig.securityGroupIds]
- kind: routetableassociation.ec2
  forProvider: {routeTableId: rtb-0f2}
  atProvider: {routeTableId: rtb-0f1}
  differs: [routeTableId]
- kind: instance.rds
  forProvider: {instanceClass: db.t4g.micro}
  atProvider: {instanceClass: db.m7g.large}
  differs: [instanceClass]
- kind: instance.rds
  forProvider: {deletionProtection: false}
  atProvider: {deletionProtection: true}
  differs: [deletionProtection]
- kind: instance.rds
  forProvider: {engineVersion: '17'}
  atProvider: {engineVersion: '16.10'}
  differs: [engineVersion]
- kind: function.lambda
  forProvider: {environment: {variables: {MODE: Fast}}}
  atProvider: {environment: {variables: {MODE: fast}}}
  differs: [environment.variables]
- kind: function.lambda
  forProvider: {environment: {variables: {MODE: fast}}}
  atProvider: {environment: {variables: {MODE: fast, QUEUE: jobs}}}
  differs: [environment.variables]
- kind: function.lambda
  forProvider: {environment: {variables: {MODE: fast}}}
  atProvider: {handler: app.run}
  differs: [environment.variables]
- kind: role.iam
  forProvider: {managedPolicyArns: ['arn:aws:iam::111122223333:policy/audit']}
  atProvider: {path: /}
  differs: [managedPolicyArns]
- kind: role.iam
  forProvider: {permissionsBoundary: 'arn:aws:iam::111122223333:policy/fence'}
  atProvider: {permissionsBoundary: ''}
  differs: [permissionsBoundary]
- kind: parameter.ssm
  forProvider: {insecureValue: Green}
  atProvider: {insecureValue: green}
  differs: [insecureValue]
- kind: instance.ec2
  forProvider: {"userData": "echo two\n"}
  atProvider: {"userData": "echo one\n"}
  differs: [userData]
- kind: policy.iam
  forProvider: {policy: '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Action": ["sqs:ReceiveMessage", "sqs:DeleteMessage"], "Resource": ["*"]}]}'}
  atProvider: {policy: '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Action": ["sqs:ReceiveMessage", "sqs:DeleteMessage"], "Resource": ["*"]}, {"Effect": "Deny", "Action": "sqs:PurgeQueue", "Resource": "*"}]}'}
  differs: [policy]
- kind: vpc.ec2
  forProvider: {tags: {team: red}}
  atProvider: {tags: {team: blue}}
  differs: [tags]

# A real change that the rule misses.
- kind: instance.rds
  forProvider: {instanceClass: db.t4g.micro}
  atProvider: {instanceClass: db.t4g.micro, deletionProtection: true}
  differs: []
- kind: vpc.ec2
  forProvider: {tags: {team: blue}}
  atProvider: {tags: {team: blue, backup: daily}}
  differs: []
- kind: nodegroup.eks
  forProvider: {instanceTypes: [m7g.large, m6g.large]}
  atProvider: {instanceTypes: [m6g.large, m7g.large]}
  differs: []
- kind: bucketlifecycleconfiguration.s3
  forProvider: {rule: [{id: old, filter: [{}]}]}
  atProvider: {rule: [{id: old, filter: [{prefix: tmp/}]}]}
  differs: []

# The general rule sees a difference, and the catalog knows that the provider would change nothing.
- kind: instance.rds
  forProvider: {allocatedStorage: 30, maxAllocatedStorage: 200}
  atProvider: {allocatedStorage: 55, maxAllocatedStorage: 200}
  differs: [allocatedStorage]
  tolerated: true
- kind: certificate.acm
  forProvider: {domainName: shop.test, subjectAlternativeNames: [www.shop.test]}
  atProvider: {domainName: shop.test, subjectAlternativeNames: [shop.test, www.shop.test]}
  differs: [subjectAlternativeNames]
  tolerated: true
- kind: securitygrouprule.ec2
  forProvider: {protocol: '-1', toPort: 65535}
  atProvider: {protocol: '-1', toPort: 0}
  differs: [toPort]
  tolerated: true
- kind: parameter.ssm
  forProvider: {tier: Intelligent-Tiering}
  atProvider: {tier: Standard}
  differs: [tier]
  tolerated: true
- kind: lb.elbv2
  forProvider: {loadBalancerType: application, enableCrossZoneLoadBalancing: false}
  atProvider: {loadBalancerType: application, enableCrossZoneLoadBalancing: true}
  differs: [enableCrossZoneLoadBalancing]
  tolerated: true
- kind: lb.elbv2
  forProvider: {loadBalancerType: network, idleTimeout: 60, accessLogs: {bucket: logs, enabled: false}}
  atProvider: {loadBalancerType: network, idleTimeout: 0, accessLogs: {bucket: '', enabled: false}}
  differs: [accessLogs.bucket, idleTimeout]
  tolerated: true
- kind: instance.rds
  forProvider: {allocatedStorage: 30, maxAllocatedStorage: 30}
  atProvider: {allocatedStorage: 30, maxAllocatedStorage: 0}
  differs: [maxAllocatedStorage]
  tolerated: true
- kind: topicsubscription.sns
  forProvider: {deliveryPolicy: '{"healthyRetryPolicy": {"numRetries": 5}}'}
  atProvider: {deliveryPolicy: '{"healthyRetryPolicy": {"numRetries": 5, "minDelayTarget": 20}}'}
  differs: [deliveryPolicy]
  tolerated: true
- kind: eventsourcemapping.lambda
  forProvider: {selfManagedEventSource: {endpoints: {KAFKA_BOOTSTRAP_SERVERS: 'b:9092,a:9092'}}}
  atProvider: {selfManagedEventSource: {endpoints: {KAFKA_BOOTSTRAP_SERVERS: 'a:9092,b:9092'}}}
  differs: [selfManagedEventSource.endpoints.KAFKA_BOOTSTRAP_SERVERS]
  tolerated: true

# Just beside what the catalog tolerates.
- kind: instance.rds
  forProvider: {allocatedStorage: 80, maxAllocatedStorage: 200}
  atProvider: {allocatedStorage: 55, maxAllocatedStorage: 200}
  differs: [allocatedStorage]
- kind: instance.rds
  forProvider: {allocatedStorage: 30}
  atProvider: {allocatedStorage: 55}
  differs: [allocatedStorage]
- kind: certificate.acm
  forProvider: {domainName: shop.test, subjectAlternativeNames: [www.shop.test]}
  atProvider: {domainName: shop.test, subjectAlternativeNames: [shop.test, www.shop.test, api.shop.test]}
  differs: [subjectAlternativeNames]
- kind: securitygrouprule.ec2
  forProvider: {protocol: tcp, toPort: 443}
  atProvider: {protocol: tcp, toPort: 80}
  differs: [toPort]
- kind: lb.elbv2
  forProvider: {loadBalancerType: network, enableCrossZoneLoadBalancing: false, accessLogs: {bucket: new, enabled: true}}
  atProvider: {loadBalancerType: network, enableCrossZoneLoadBalancing: true, accessLogs: {bucket: old, enabled: true}}
  differs: [accessLogs.bucket, enableCrossZoneLoadBalancing]

# The edges of the general rule.
- kind: function.lambda
  forProvider: {deadLetterConfig: {targetArn: 'arn:aws:sqs:eu-north-1:111122223333:dead'}, tracingConfig: {}, snapStart: {enabled: false}}
  atProvider: {handler: app.run}
  differs: [deadLetterConfig]
- kind: trail.cloudtrail
  forProvider: {eventSelector: [{readWriteType: All}]}
  atProvider: {eventSelector: [{readWriteType: ReadOnly}]}
  differs: [eventSelector.readWriteType]
- kind: securitygroup.ec2
  forProvider: {ingress: [{protocol: tcp}, {protocol: tcp, toPort: 80}]}
  atProvider: {ingress: [{protocol: tcp, toPort: 80}, {protocol: tcp, toPort: 443}]}
  differs: []
- kind: securitygroup.ec2
  forProvider: {ingress: [{toPort: 80}, {toPort: 80}]}
  atProvider: {ingress: [{toPort: 80}, {toPort: 443}]}
  differs: [ingress]
- kind: cluster.eks
  forProvider: {version: '1.30'}
  atProvider: {version: '1.3'}
  differs: [version]
- kind: vpcpeeringconnection.ec2
  forProvider: {peerOwnerId: '10000000000000001'}
  atProvider: {peerOwnerId: '10000000000000000'}
  differs: [peerOwnerId]
- kind: key.kms
  forProvider: {policy: '{"Statement": {"Principal": {"AWS": "111122223333"}, "Condition": {"Bool": {"aws:SecureTransport": true}}}}'}
  atProvider: {policy: '{"Statement": [{"Principal": {"AWS": ["arn:aws:iam::111122223333:root"]}, "Condition": {"Bool": {"aws:SecureTransport": "true"}}}]}'}
  differs: []
- kind: job.glue
  forProvider: {defaultArguments: {--new: 'on'}}
  atProvider: {defaultArguments: {--old: 'on'}}
  differs: [defaultArguments.--new]
