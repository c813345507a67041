# What the CRDs don't say, from the source of crossplane-contrib/provider-upjet-aws
# at 75a4c57 and from AWS's documentation. Kinds are written kind.service and
# hold for both API scopes.

# Ids that the provider invents for a first read, and can leak into the
# annotation when a create fails.
placeholders:
  agent.bedrockagent: "STUB123456"
  agentruntime.bedrockagentcore: "xp_stub_hosted_agent_i3sdp-PCtbZ62Yy2"
  association.route53profiles: "rpassoc-stub123456"
  browser.bedrockagentcore: "stub_browser_xp_szn45-n7uhLDeK0u"
  capacityblockreservation.ec2: "cr-06f69c6d91ca1d710"
  cluster.dsql: "artix3b6dqiognkp7732wzhroi"
  codeinterpreter.bedrockagentcore: "stub_code_interpreter_tool_xp_123abc-QJBfJmqq7c"
  collection.opensearchserverless: "stubcollection9999"
  collectiongroup.opensearchserverless: "stubcollectiongroup99"
  dbcluster.timestreaminfluxdb: "xpstub000000"
  dbinstance.timestreaminfluxdb: "xpstub000000"
  environment.appconfig: "tbdeid0:tbdeid0"
  evaluator.bedrockagentcore: "xp_stub_evaluator-0000000000"
  gateway.bedrockagentcore: "gateway-stub-crossplane-x00x0x-xx0x0xx0xx"
  gatewaytarget.bedrockagentcore: "XXXXXXXX11"
  guardrail.bedrock: "xpstubguardrail0,DRAFT"
  harness.bedrockagentcore: "xp_stub_harness-0000000000"
  index.s3vectors: "arn:aws:s3vectors:{region}:000000000000:bucket/xpstub/index/xpstub"
  inferenceprofile.bedrock: "bedrock12345"
  malwareprotectionplan.guardduty: "00000000000000000000"
  memory.bedrockagentcore: "stub_memory_placeholder_xp-stub123456"
  memorystrategy.bedrockagentcore: "STUB123456"
  onlineevaluationconfig.bedrockagentcore: "xp_stub_evalconfig-0000000000"
  podidentityassociation.eks: "a-stubassocid123456"
  policy.bedrockagentcore: "xp_stub_policy_00000-0000000000"
  policyengine.bedrockagentcore: "xp_stub_policy_engine-0000000000"
  probe.networkmonitor: "probe-0000000000-xpstub-0000000000"
  profile.route53profiles: "rp-stub123456"
  resourceassociation.route53profiles: "rpr-001s0000tu00000001b"
  resourceconfiguration.vpclattice: "rcfg-1234567890abcdef1"
  resourcegateway.vpclattice: "rgw-055b56956a39439ba"
  scraper.amp: "scraper12345"
  securitygroupegressrule.ec2: "sgr-stub"
  securitygroupingressrule.ec2: "sgr-stub"
  servicenetworkresourceassociation.vpclattice: "snra-1234567890abcef12"
  user.mq: "invalidnonemptystring"
  userpoolclient.cognitoidp: "invalidnonemptystring"
  vectorbucket.s3vectors: "arn:aws:s3vectors:{region}:000000000000:bucket/xpstub"
  vpcendpoint.opensearchserverless: "vpce-stubvpcendpoint999999"
  vpcorigin.cloudfront: "vo_stub000000000000000000"

# Changing a tag would replace the resource, which the provider refuses to do.
createOnlyTags:
- activation.ssm
- experimenttemplate.fis
- recordingconfiguration.ivs

# Their field "tags" selects other resources; it holds no tags of their own.
selectorTags:
- resourcegroup.inspector

# They have tags, but GetResources doesn't return them.
unlisted:
- activation.ssm
- autoscalinggroup.autoscaling
- bucketobject.s3
- object.s3
- objectcopy.s3
- role.iam
- servicelinkedrole.iam
- user.iam

# AWS's tables of taggable types omit them, or reports disagree, so GetResources
# may not return them. Only kinds whose name AWS assigns were checked.
mayBeUnlisted:
- build.gamelift
- collectiongroup.opensearchserverless
- datarepositoryassociation.fsx
- dbcluster.timestreaminfluxdb
- evaluator.bedrockagentcore
- harness.bedrockagentcore
- ipset.wafv2
- onlineevaluationconfig.bedrockagentcore
- policyengine.bedrockagentcore
- profile.rolesanywhere
- regexpatternset.wafv2
- rulegroup.wafv2
- streamconsumer.kinesis
- vpcipampool.ec2
- vpcipampoolcidrallocation.ec2

# All others take 50.
tagLimits:
  assessmenttemplate.inspector: 10
  bucketobject.s3: 10
  object.s3: 10
  objectcopy.s3: 10
  pipeline.datapipeline: 10
  portfolio.servicecatalog: 20
  product.servicecatalog: 20

# How many tags one update may add. Terraform doesn't split its calls.
newTagLimits:
  healthcheck.route53: 10
  zone.route53: 10

# The longest key and value, by service. All others take 128 and 256 characters.
tagKeyLimits: {codebuild: 127, workspaces: 127}
tagValueLimits: {codebuild: 255, workspaces: 255}

takesNoNewRecords:
# EC2 refuses a key with a slash while the instance shows its tags in its metadata, which an account's default can turn on.
- instance.ec2
# An update of their tags is an update of the whole deployment.
- cloudformationstack.serverlessrepo
- stack.cloudformation
- stackset.cloudformation

# These services take only ASCII in tags.
asciiTagServices: [appsync, bedrock, bedrockagent, bedrockagentcore]

# The annotation settles on a family's name, but an import needs the ARN of a
# revision, and every revision has the same tags. Providers before
# v2.6.0 can't import by that ARN.
importedByRevision:
- taskdefinition.ecs

# The provider replaces the name in the annotation with an id, but can find the resource only by the name.
importedByName:
- deploymentgroup.deploy
- servercertificate.iam

# Deleting one of these loses contents that no manifest can bring back. The audit names their MRs if those would delete them.
holdsData:
- ami.ec2
- backup.fsx
- broker.mq
- bucket.lightsail
- bucket.s3
- bucketobject.s3
- certificateauthority.acmpca
- cluster.docdb
- cluster.dsql
- cluster.eks
- cluster.elasticache
- cluster.kafka
- cluster.memorydb
- cluster.neptune
- cluster.rds
- cluster.redshift
- clustersnapshot.docdb
- clustersnapshot.neptune
- clustersnapshot.rds
- collection.opensearchserverless
- dbinstance.timestreaminfluxdb
- dbsnapshotcopy.rds
- directory.ds
- directorybucket.s3
- disk.lightsail
- domain.elasticsearch
- domain.opensearch
- ebssnapshot.ec2
- ebssnapshotcopy.ec2
- ebsvolume.ec2
- externalkey.kms
- filesystem.efs
- group.cloudwatchlogs
- index.s3vectors
- instance.ec2
- instance.lightsail
- instance.rds
- key.kms
- ledger.qldb
- lustrefilesystem.fsx
- object.s3
- ontapfilesystem.fsx
- queue.sqs
- redshiftserverlessnamespace.redshiftserverless
- replicaexternalkey.kms
- replicakey.kms
- replicationgroup.elasticache
- repository.codeartifact
- repository.codecommit
- repository.ecr
- repository.ecrpublic
- secret.secretsmanager
- serverlesscache.elasticache
- serverlesscluster.kafka
- snapshot.memorydb
- snapshot.rds
- snapshot.redshiftserverless
- stream.kinesis
- table.dynamodb
- table.keyspaces
- table.timestreamwrite
- userpool.cognitoidp
- vault.backup
- vault.glacier
- vectorbucket.s3vectors
- windowsfilesystem.fsx
- workspace.amp
- zone.route53

# crossplane-contrib/provider-aws has a kind of the same name and service, with the same external names: AWS's id, or the resource's name.
communityIDs:
- bucket.s3
- certificate.acm
- cluster.eks
- filesystem.efs
- group.iam
- instance.ec2
- internetgateway.ec2
- key.kms
- natgateway.ec2
- repository.ecr
- role.iam
- routetable.ec2
- securitygroup.ec2
- subnet.ec2
- table.dynamodb
- transitgateway.ec2
- user.iam
- vpc.ec2
- vpcendpoint.ec2
- vpcpeeringconnection.ec2

# A Composition may set the name as the external name. The provider finds the
# resource by it, and replaces it with an id.
annotatedByName:
- instance.rds

# Two kinds, both with tags, for the two ends of one resource. Of every other
# requester and accepter, at most one has tags.
pairs:
- requester: transitgatewaypeeringattachment.ec2
  accepter: transitgatewaypeeringattachmentaccepter.ec2
  field: transitGatewayAttachmentId
- requester: transitgatewayvpcattachment.ec2
  accepter: transitgatewayvpcattachmentaccepter.ec2
  field: transitGatewayAttachmentId
- requester: vpcpeeringconnection.ec2
  accepter: vpcpeeringconnectionaccepter.ec2
  field: vpcPeeringConnectionId

# A kind of these services that is newer than the catalog is global too.
globalServices:
- account
- budgets
- ce
- cloudfront
- cur
- globalaccelerator
- iam
- networkmanager
- organizations
- rolesanywhere
- route53
- route53recoverycontrolconfig
- route53recoveryreadiness
- waf

# Where GetResources lists global resources. The first matching prefix wins.
# The domain is the DNS suffix of the partition's endpoints, as in the AWS SDK.
partitions:
- {name: aws-cn, domain: amazonaws.com.cn, regionPrefix: cn-, home: cn-northwest-1, except: {iam: cn-north-1}}
- {name: aws-us-gov, domain: amazonaws.com, regionPrefix: us-gov-, home: us-gov-west-1}
- {name: aws-iso, domain: c2s.ic.gov, regionPrefix: us-iso-, home: us-iso-east-1}
- {name: aws-iso-b, domain: sc2s.sgov.gov, regionPrefix: us-isob-, home: us-isob-east-1}
- {name: aws-iso-e, domain: cloud.adc-e.uk, regionPrefix: eu-isoe-, home: eu-isoe-west-1}
- {name: aws-iso-f, domain: csp.hci.ic.gov, regionPrefix: us-isof-, home: us-isof-south-1}
- {name: aws-eusc, domain: amazonaws.eu, regionPrefix: eusc-, home: eusc-de-east-1}
- name: aws
  domain: amazonaws.com
  home: us-east-1
  except:
    globalaccelerator: us-west-2
    networkmanager: us-west-2
    route53recoverycontrolconfig: us-west-2
    route53recoveryreadiness: us-west-2

# The API groups of Kubernetes and of Crossplane's providers, in which no kind is an XR. The first suffix that fits wins.
# A group with no dot, such as apps, is Kubernetes' too.
apiGroups:
- {suffix: .platform.upbound.io, mayHaveXRs: true}
- {suffix: .upbound.io}
- {suffix: .crossplane.io}
- {suffix: .k8s.io}
