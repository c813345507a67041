# How to tell a resource from others that carry its tags, by the shape of an ARN.

# AWS copies a resource's tags to these. Each pattern matches service:resource
# of an ARN; "kinds" are the managed resources that are such a thing themselves.
copies:
- {pattern: "^backup:recovery-point:"}
- {pattern: "^batch:job/"}
- {pattern: "^dynamodb:table/[^/]+/backup/"}
- {pattern: "^ec2:image/", kinds: [ami.ec2, amicopy.ec2]}
- {pattern: "^ec2:snapshot/", kinds: [ebssnapshot.ec2, ebssnapshotcopy.ec2, ebssnapshotimport.ec2]}
- {pattern: "^ecs:task/"}
- {pattern: "^elasticache:cluster:", kinds: [cluster.elasticache]} # a replication group's nodes
- {pattern: "^elasticache:snapshot:"}
- {pattern: "^fsx:backup/", kinds: [backup.fsx]}
- {pattern: "^memorydb:snapshot/", kinds: [snapshot.memorydb]}
- {pattern: "^rds:(cluster-)?auto-backup:"}
- {pattern: "^rds:cluster-snapshot:", kinds: [clustersnapshot.docdb, clustersnapshot.neptune, clustersnapshot.rds]}
- {pattern: "^rds:snapshot:", kinds: [dbsnapshotcopy.rds, snapshot.rds]}
- {pattern: "^redshift:snapshot:"}
- {pattern: "^secretsmanager:secret:rds!", kinds: [secret.secretsmanager]} # a managed master password

# A second ARN of the same resource: AWS lists an RDS cluster by its id too.
alias: "^rds:cluster:cluster-[A-Za-z0-9]{26}$"

# The ARNs of kinds that may pass their tags on and have no rule in arn-rules.tsv.
shapes:
  endpoint.sagemaker: "^sagemaker:endpoint/"
  featuregroup.sagemaker: "^sagemaker:feature-group/"
  mlflowtrackingserver.sagemaker: "^sagemaker:mlflow-tracking-server/"
  notebookinstance.sagemaker: "^sagemaker:notebook-instance/"
  redshiftserverlessnamespace.redshiftserverless: "^redshift-serverless:namespace/"
  stackset.cloudformation: "^cloudformation:stackset/"
  workgroup.redshiftserverless: "^redshift-serverless:workgroup/"

# Right external names besides the one that a kind's rule gives. If there is a
# "group", the pattern's group must equal that template of the rule's.
otherNames:
  deploymentgroup.deploy: {pattern: "^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$"}
  servercertificate.iam: {pattern: "^ASCA[0-9A-Z]+$"}
  # The resource id. An identifier is in lower case.
  instance.rds: {pattern: "^db-[0-9A-Z]+$"}
  # The host depends on the endpoint that created the queue: legacy, FIPS, dual-stack or private.
  queue.sqs: {pattern: "^https?://[^/]+/(?:.+/)?([^/]+/[^/]+)$", group: "{account}/$1"}

# The ids that AWS assigns to common kinds. A Composition's external name of another form is a mere label.
idForms:
  accesspoint.efs: &hex "^[a-z]+(-[a-z]+)?-([0-9a-f]{8}|[0-9a-f]{17})$"
  customergateway.ec2: *hex
  ebsvolume.ec2: *hex
  egressonlyinternetgateway.ec2: *hex
  eip.ec2: *hex
  filesystem.efs: *hex
  flowlog.ec2: *hex
  instance.ec2: *hex
  internetgateway.ec2: *hex
  launchtemplate.ec2: *hex
  managedprefixlist.ec2: *hex
  natgateway.ec2: *hex
  networkacl.ec2: *hex
  networkinterface.ec2: *hex
  routetable.ec2: *hex
  securitygroup.ec2: *hex
  securitygroupegressrule.ec2: *hex
  securitygroupingressrule.ec2: *hex
  subnet.ec2: *hex
  transitgateway.ec2: *hex
  transitgatewayroutetable.ec2: *hex
  transitgatewayvpcattachment.ec2: *hex
  vpc.ec2: *hex
  vpcdhcpoptions.ec2: *hex
  vpcendpoint.ec2: *hex
  vpcpeeringconnection.ec2: *hex
  vpnconnection.ec2: *hex
  vpngateway.ec2: *hex
  certificate.acm: &arn "^arn:"
  lb.elbv2: *arn
  lblistener.elbv2: *arn
  lblistenerrule.elbv2: *arn
  lbtargetgroup.elbv2: *arn
  secret.secretsmanager: *arn
  distribution.cloudfront: "^E[0-9A-Z]+$"
  key.kms: "^(arn:|mrk-[0-9a-f]{32}$|[0-9a-f-]{36}$)"
  userpool.cognitoidp: "^[a-z0-9-]+_[0-9A-Za-z]+$"
  zone.route53: "^(/hostedzone/)?Z[0-9A-Z]+$"
