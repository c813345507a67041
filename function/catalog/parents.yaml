# Kinds whose external name is unique only within a parent, and not in the whole account and region. From the external-name
# configurations of crossplane-contrib/provider-upjet-aws, and the source of the Terraform AWS provider. None was seen on AWS.
#
# "fields" are those of forProvider that tell two resources of one external name apart. "inARN" matches
# service:resource of an ARN, and its group is the value of the first field.
parents:
  accountpolicy.cloudwatchlogs: {fields: [policyType]}
  alias.lambda: {fields: [functionName]}
  appcookiestickinesspolicy.elb: {fields: [loadBalancer, lbPort]}
  applicationsnapshot.kinesisanalyticsv2: {fields: [applicationName]}
  applicationversion.elasticbeanstalk: {fields: [application], inARN: "^elasticbeanstalk:applicationversion/([^/]+)/"}
  archiverule.accessanalyzer: {fields: [analyzerName]}
  backendenvironment.amplify: {fields: [appId]}
  botalias.lexmodels: {fields: [botName]}
  branch.amplify: {fields: [appId], inARN: "^amplify:apps/([^/]+)/branches/"}
  bucketobject.s3: {fields: [bucket]}
  catalogdatabase.glue: {fields: [catalogId]}
  catalogtable.glue: {fields: [databaseName, catalogId]}
  catalogtableoptimizer.glue: {fields: [databaseName, catalogId, tableName, type]}
  certificatevalidation.acm: {fields: [certificateArn]}
  clusterendpoint.neptune: {fields: [clusterIdentifier]}
  configurationtemplate.elasticbeanstalk: {fields: [application]}
  connection.glue: {fields: [catalogId]}
  datasource.appsync: {fields: [apiId]}
  deploymentgroup.deploy: {fields: [appName], inARN: "^codedeploy:deploymentgroup:([^/]+)/"}
  domainentry.lightsail: {fields: [domainName, type]}
  eventdestination.ses: {fields: [configurationSetName]}
  fargateprofile.eks: {fields: [clusterName], inARN: "^eks:fargateprofile/([^/]+)/"}
  feature.evidently: {fields: [project], inARN: "^evidently:project/([^/]+)/feature/"}
  filter.guardduty: {fields: [detectorId], inARN: "^guardduty:detector/([^/]+)/filter/"}
  groupmembership.iam: {fields: [group]}
  identityproviderconfig.eks: {fields: [clusterName], inARN: "^eks:identityproviderconfig/([^/]+)/"}
  layerversionpermission.lambda: {fields: [statementId]}
  lbcertificate.lightsail: {fields: [lbName]}
  lifecyclehook.autoscaling: {fields: [autoscalingGroupName]}
  metricfilter.cloudwatchlogs: {fields: [logGroupName]}
  metricsdestination.rum: {fields: [destination, destinationArn]}
  nodegroup.eks: {fields: [clusterName], inARN: "^eks:nodegroup/([^/]+)/"}
  notification.autoscaling: {fields: [groupNames]}
  objectcopy.s3: {fields: [bucket]}
  permission.lambda: {fields: [functionName, qualifier]}
  policy.appautoscaling: {fields: [resourceId, scalableDimension, serviceNamespace]}
  policy.autoscaling: {fields: [autoscalingGroupName]}
  proxyendpoint.rds: {fields: [dbProxyName]}
  receiptrule.ses: {fields: [ruleSetName]}
  repository.codeartifact: {fields: [domain], inARN: "^codeartifact:repository/([^/]+)/"}
  resource.cloudcontrol: {fields: [typeName]}
  rolepolicy.iam: {fields: [role]}
  # The ARN of a rule on the default bus names no bus, so the group is empty.
  rule.cloudwatchevents: {fields: [eventBusName], inARN: "^events:rule/(?:(.+)/)?[^/]+$"}
  rulegroup.networkfirewall: {fields: [type]}
  rulegroupnamespace.amp: {fields: [workspaceId], inARN: "^aps:rulegroupsnamespace/([^/]+)/"}
  schedule.autoscaling: {fields: [autoscalingGroupName]}
  scheduledaction.appautoscaling: {fields: [scalableDimension]}
  securityconfig.opensearchserverless: {fields: [type]}
  securitypolicy.opensearchserverless: {fields: [type]}
  service.ecs: {fields: [cluster], inARN: "^ecs:service/([^/]+)/"}
  stage.apigatewayv2: {fields: [apiId], inARN: "^apigateway:/apis/([^/]+)/stages/"}
  stream.cloudwatchlogs: {fields: [logGroupName]}
  subscriptionfilter.cloudwatchlogs: {fields: [name]}
  target.appautoscaling: {fields: [scalableDimension]}
  usageplankey.apigateway: {fields: [usagePlanId]}
  user.appstream: {fields: [authenticationType]}
  user.cognitoidp: {fields: [userPoolId]}
  user.mq: {fields: [brokerId]}
  user.transfer: {fields: [serverId], inARN: "^transfer:user/([^/]+)/"}
  userdefinedfunction.glue: {fields: [databaseName, catalogId]}
  vpcpeeringconnectionoptions.ec2: {fields: [accepter, requester]}

# A spec may leave these fields out for good. Any other that is missing is taken to be filled in later.
optionalParents: [accepter, catalogId, cluster, destinationArn, eventBusName, qualifier, requester]
