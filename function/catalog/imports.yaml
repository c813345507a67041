# What the provider does with a resource after an import. upjet starts from the spec, lets the Terraform AWS provider
# refresh that, and applies any difference. The facts come from upjet 2.5.1 and the Terraform AWS provider 6.46 against moto,
# and from their source. None was seen on AWS.

# AWS shows these kinds' secrets only when it creates them.
secretShownOnce:
- accesskey.iam
- activation.ssm
- certificate.iot
- ciphertext.kms
- keypair.lightsail
- servicespecificcredential.iam
- userloginprofile.iam
- virtualmfadevice.iam
- webhook.codebuild
- workspaceapikey.grafana

# With one of these set in forProvider, the provider makes up a secret and keeps it only in the cluster.
generatedSecretFields: [autoGeneratePassword, autoGenerateAuthToken]

# AWS returns these kinds' secret values, so a Secret that comes late misleads nobody.
secretsReturned: [parameter.ssm, secretversion.secretsmanager]

# AWS doesn't return these fields. If the spec lacks one, the refreshed state lacks it too, and its default looks like a change.
# Every supported provider has each of them in initProvider.
defaults:
  # The change would force a replacement, which upjet refuses. Then no update gets through, not even of the tags.
  account.securityhub: [{field: enableDefaultStandards, value: true}]
  cluster.eks: [{field: bootstrapSelfManagedAddons, value: true}]
  clusteractivitystream.rds: [{field: engineNativeAuditFieldsIncluded, value: false}]
  ebssnapshotimport.ec2: [{field: roleName, value: vmimport}]
  grant.kms: [{field: retireOnDelete, value: false}]
  invocation.lambda: [{field: qualifier, value: $LATEST}]
  layerversion.lambda: [{field: skipDestroy, value: false}]
  layerversionpermission.lambda: [{field: skipDestroy, value: false}]
  provisioningartifact.servicecatalog: [{field: disableTemplateValidation, value: false}]
  signingjob.signer: [{field: ignoreSigningJobFailure, value: false}]
  spotinstancerequest.ec2: [{field: userDataReplaceOnChange, value: false}]
  userloginprofile.iam: [{field: passwordLength, value: 20}]
  vpcendpointsecuritygroupassociation.ec2: [{field: replaceDefaultAssociation, value: false}]
  # The update would put an ACL, publish a stage, make a revision, update every stack instance, or start jobs.
  bucketobject.s3: [{field: acl, value: private}]
  function.cloudfront: [{field: publish, value: true}]
  jobdefinition.batch: [{field: deregisterOnNewRevision, value: true}]
  stackset.cloudformation: [{field: callAs, value: SELF}]
  trigger.glue: [{field: enabled, value: true}]

# What no default mends. It concerns only an MR that may update.
harms:
  keypair.ec2:
  - when: endsInSpace
    field: publicKey
    effect: its publicKey ends in a newline, so the provider would take it for another key and stop syncing
    fix: Trim the key in the Composition
  servercertificate.iam:
  - when: always
    effect: the provider would take its private key for another, and stop syncing
    fix: Leave Update out of its managementPolicies
  spotinstancerequest.ec2:
  # Older providers lack the field, so it can't be a default.
  - when: onlyInStatus
    field: forceDestroy
    effect: AWS doesn't return its forceDestroy, so the provider would stop syncing
    fix: "Set forceDestroy: false in its initProvider"
  stack.cloudformation:
  - when: generatedName
    effect: its MR's new name would change a tag, and so update the whole stack
    fix: Have the Composition set a fixed metadata.name, which is the one in the tag crossplane-name on AWS
  - when: notCompactJSON
    field: policyBody
    effect: the provider would take its policyBody for another, and update the whole stack
    fix: Write that JSON with sorted keys and no spaces
  stackset.cloudformation:
  - when: generatedName
    effect: its MR's new name would change a tag, and so update every stack instance
    fix: Have the Composition set a fixed metadata.name, which is the one in the tag crossplane-name on AWS

# Differences for which the provider changes nothing, and that no general rule covers. Most are settings that have no effect.
tolerances:
  certificate.acm:
  - {fields: [subjectAlternativeNames], if: alsoHasOther, other: domainName}
  clusterparametergroup.rds:
  - {fields: [parameter.applyMethod]}
  eventsourcemapping.lambda:
  - {fields: [selfManagedEventSource.endpoints.KAFKA_BOOTSTRAP_SERVERS], if: sameCommaList}
  instance.ec2:
  - {fields: [rootBlockDevice.iops, ebsBlockDevice.iops], when: {volumeType: "^(gp2|st1|sc1|standard)$"}}
  - {fields: [rootBlockDevice.throughput, ebsBlockDevice.throughput], when: {volumeType: "^(gp2|io1|io2|st1|sc1|standard)$"}}
  - {fields: [cpuOptions.amdSevSnp], when: {amdSevSnp: "^disabled$"}}
  instance.rds:
  - {fields: [allocatedStorage], when: {maxAllocatedStorage: "^[1-9]"}, if: hasGrown}
  - {fields: [maxAllocatedStorage], if: zeroForOther, other: allocatedStorage}
  lb.elbv2:
  - {fields: [enableCrossZoneLoadBalancing], when: {loadBalancerType: "^(application)?$"}}
  - {fields: [accessLogs.bucket, accessLogs.prefix, connectionLogs.bucket, connectionLogs.prefix], unless: {enabled: "^true$"}}
  - when: {loadBalancerType: "^(network|gateway)$"}
    fields:
    - clientKeepAlive
    - desyncMitigationMode
    - dropInvalidHeaderFields
    - enableHttp2
    - enableWafFailOpen
    - enableXffClientPort
    - idleTimeout
    - preserveHostHeader
    - xffHeaderProcessingMode
  lblistener.elbv2:
  - {fields: [defaultAction.forward, defaultAction.targetGroupArn], unless: {type: "^forward$"}}
  - {fields: [defaultAction.redirect], unless: {type: "^redirect$"}}
  - {fields: [defaultAction.fixedResponse], unless: {type: "^fixed-response$"}}
  lbtargetgroup.elbv2:
  - {fields: [port, protocol, vpcId, protocolVersion], when: {targetType: "^lambda$"}}
  - {fields: [protocolVersion], unless: {protocol: "(?i)^https?$"}}
  - {fields: [stickiness.cookieDuration], when: {type: "^source_ip"}}
  parameter.ssm:
  - {fields: [tier], when: {tier: "^Intelligent-Tiering$"}}
  parametergroup.rds:
  - {fields: [parameter.applyMethod]}
  securitygrouprule.ec2:
  - {fields: [fromPort, toPort], when: {protocol: "(?i)^(-1|all)$"}}
  service.ecs:
  - {fields: [desiredCount, deploymentMaximumPercent, deploymentMinimumHealthyPercent], when: {schedulingStrategy: "^DAEMON$"}}
  - {fields: [orderedPlacementStrategy.field], when: {field: "^host$"}}
  table.dynamodb:
  - {fields: [tableClass], when: {tableClass: "^STANDARD$"}, if: zeroForOther, other: tableClass}
  topicsubscription.sns:
  - {fields: [deliveryPolicy], if: includesJSON}
