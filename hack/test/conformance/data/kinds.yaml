# An example of each kind that is created, lost and imported. See docs/contributing.md for the fields.

# EC2
customergateway.ec2:
  listing: moto
  arguments: {bgp_asn: "65000", ip_address: 192.0.2.1, type: ipsec.1}
ebssnapshot.ec2:
  listing: moto
  arguments: {volume_id: "${volume.id}", description: example}
ebsvolume.ec2:
  listing: moto
  liveness: true
  arguments: {availability_zone: eu-west-1a, size: 1}
eip.ec2:
  listing: stand-in
  liveness: true
  arguments: {domain: vpc}
flowlog.ec2:
  listing: moto
  arguments: {vpc_id: "${vpc.id}", traffic_type: ALL, log_destination_type: s3, log_destination: "${bucket.arn}"}
instance.ec2:
  listing: moto
  liveness: true
  arguments: {ami: ami-12c6146b, instance_type: t3.micro, subnet_id: "${subnet.id}", user_data: "#!/bin/sh\necho up\n"}
internetgateway.ec2:
  listing: moto
  liveness: true
  arguments: {}
keypair.ec2:
  listing: stand-in
  noARNRule: true
  nameArgument: key_name
  arguments: {public_key: "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAB"}
  harmed:
  - arguments: {public_key: "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAB\n"}
launchtemplate.ec2:
  listing: stand-in
  liveness: true
  arguments: {name: "${name}", instance_type: t3.micro}
managedprefixlist.ec2:
  listing: moto
  arguments: {name: "${name}", address_family: IPv4, max_entries: 1}
natgateway.ec2:
  listing: moto
  liveness: true
  arguments: {subnet_id: "${subnet.id}", allocation_id: "${address.id}"}
networkacl.ec2:
  listing: stand-in
  arguments: {vpc_id: "${vpc.id}"}
networkinterface.ec2:
  listing: moto
  arguments: {subnet_id: "${subnet.id}"}
routetable.ec2:
  listing: moto
  liveness: true
  arguments: {vpc_id: "${vpc.id}"}
routetableassociation.ec2:
  listing: record
  noARNRule: true
  arguments: {route_table_id: "${routes.id}", subnet_id: "${subnet.id}"}
securitygroup.ec2:
  listing: moto
  liveness: true
  arguments: {name: "${name}", vpc_id: "${vpc.id}", description: The web servers}
securitygroupegressrule.ec2:
  listing: stand-in
  liveness: true
  arguments: {security_group_id: "${group.id}", ip_protocol: tcp, from_port: 53, to_port: 53, cidr_ipv4: 10.0.0.0/8}
securitygroupingressrule.ec2:
  listing: stand-in
  liveness: true
  arguments: {security_group_id: "${group.id}", ip_protocol: tcp, from_port: 443, to_port: 443, cidr_ipv4: 10.0.0.0/8}
securitygrouprule.ec2:
  listing: record
  noARNRule: true
  # provider-upjet-aws supplies self by itself. Without it an import would be stuck.
  arguments:
    {security_group_id: "${group.id}", type: ingress, protocol: tcp, from_port: 22, to_port: 22, cidr_blocks: [10.0.0.0/8], self: false}
spotinstancerequest.ec2:
  listing: moto
  arguments: {ami: ami-12c6146b, instance_type: t3.micro, subnet_id: "${subnet.id}", force_destroy: false}
  harmed:
  - arguments: {ami: ami-12c6146b, instance_type: t3.micro, subnet_id: "${subnet.id}"}
subnet.ec2:
  listing: moto
  liveness: true
  arguments: {vpc_id: "${vpc.id}", cidr_block: 10.0.1.0/24}
transitgateway.ec2:
  listing: moto
  arguments: {}
transitgatewayroutetable.ec2:
  listing: stand-in
  arguments: {transit_gateway_id: "${transit.id}"}
transitgatewayvpcattachment.ec2:
  listing: moto
  arguments: {transit_gateway_id: "${transit.id}", vpc_id: "${vpc.id}", subnet_ids: ["${subnet.id}"]}
vpc.ec2:
  listing: moto
  liveness: true
  arguments: {cidr_block: 10.0.0.0/16}
vpcdhcpoptions.ec2:
  listing: stand-in
  arguments: {domain_name: example.test}
vpcendpoint.ec2:
  listing: stand-in
  liveness: true
  arguments: {vpc_id: "${vpc.id}", service_name: com.amazonaws.eu-west-1.s3}
vpcendpointsecuritygroupassociation.ec2:
  listing: record
  noARNRule: true
  arguments: {vpc_endpoint_id: "${endpoint.id}", security_group_id: "${group.id}"}
vpcpeeringconnection.ec2:
  listing: moto
  arguments: {vpc_id: "${vpc.id}", peer_vpc_id: "${peer.id}"}
vpngateway.ec2:
  listing: stand-in
  arguments: {}

# Load balancers, DNS and APIs
lb.elbv2:
  listing: moto
  arguments: {name: "${name}", subnets: ["${subnet.id}", "${subnet2.id}"]}
lblistener.elbv2:
  listing: stand-in
  arguments:
    load_balancer_arn: ${balancer.arn}
    port: 80
    protocol: HTTP
    default_action: &reply [{type: fixed-response, fixed_response: [{content_type: text/plain, status_code: "200"}]}]
lblistenerrule.elbv2:
  listing: stand-in
  arguments: {listener_arn: "${listener.arn}", priority: 1, action: *reply, condition: [{path_pattern: [{values: [/a]}]}]}
lbtargetgroup.elbv2:
  listing: moto
  arguments: {name: "${name}", port: 80, protocol: HTTP, vpc_id: "${vpc.id}", health_check: [{path: /health, matcher: "200"}]}
healthcheck.route53:
  listing: stand-in
  arguments: {type: HTTP, fqdn: example.test, port: 80, request_interval: 30}
zone.route53:
  listing: stand-in
  liveness: true
  arguments: {name: "${name}.test"}
rule.route53resolver:
  listing: stand-in
  arguments: {name: "${name}", domain_name: example.test, rule_type: SYSTEM}
httpnamespace.servicediscovery:
  listing: stand-in
  arguments: {name: "${name}"}
privatednsnamespace.servicediscovery:
  listing: stand-in
  arguments: {name: example.test, vpc: "${vpc.id}"}
servicenetwork.vpclattice:
  listing: moto
  arguments: {name: "${name}"}
api.apigatewayv2:
  listing: stand-in
  arguments: {name: "${name}", protocol_type: HTTP}
vpclink.apigatewayv2:
  listing: stand-in
  arguments: {name: "${name}", subnet_ids: ["${subnet.id}"], security_group_ids: ["${group.id}"]}

# Identity and secrets
account.securityhub:
  listing: record
  noARNRule: true
  arguments: {}
accesskey.iam:
  listing: record
  noARNRule: true
  arguments: {user: "${user.id}"}
certificate.acm:
  listing: moto
  arguments: {domain_name: example.test, validation_method: DNS, subject_alternative_names: [www.example.test]}
instanceprofile.iam:
  listing: stand-in
  nameArgument: name
  arguments: {}
openidconnectprovider.iam:
  listing: stand-in
  arguments: {url: "https://oidc.example.test/id/AB12", client_id_list: [sts.amazonaws.com]}
policy.iam:
  listing: stand-in
  nameArgument: name
  idTemplate: arn:aws:iam::123456789012:policy/{{ .external_name }}
  arguments: {policy: '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Action": "s3:GetObject", "Resource": "*"}]}'}
role.iam:
  listing: record
  nameArgument: name
  arguments:
    assume_role_policy: >-
      {"Version": "2012-10-17", "Statement": [
      {"Effect": "Allow", "Action": "sts:AssumeRole", "Principal": {"Service": "ec2.amazonaws.com"}}]}
servicelinkedrole.iam:
  listing: record
  arguments: {aws_service_name: elasticbeanstalk.amazonaws.com}
user.iam:
  listing: record
  nameArgument: name
  arguments: {}
userloginprofile.iam:
  listing: record
  noARNRule: true
  arguments: {user: "${user.id}"}
grant.kms:
  listing: record
  noARNRule: true
  arguments: {name: "${name}", key_id: "${key.id}", grantee_principal: "${role.arn}", operations: [Decrypt]}
externalkey.kms:
  listing: moto
  liveness: true
  rescuable: true
  arguments: {}
key.kms:
  listing: moto
  liveness: true
  rescuable: true
  arguments: {}
secret.secretsmanager:
  listing: moto
  liveness: true
  rescuable: true
  arguments: {name: "${name}"}
ipset.wafv2:
  listing: stand-in
  arguments: {name: "${name}", scope: REGIONAL, ip_address_version: IPV4}
webacl.wafv2:
  listing: stand-in
  arguments:
    name: ${name}
    scope: REGIONAL
    default_action: [{allow: [{}]}]
    visibility_config: [{cloudwatch_metrics_enabled: false, metric_name: acl, sampled_requests_enabled: false}]

# Storage and databases
bucket.s3:
  listing: moto
  nameArgument: bucket
  arguments: {}
bucketobject.s3:
  listing: record
  noARNRule: true
  arguments: {bucket: "${bucket.id}", key: "${name}", content: text}
accesspoint.efs:
  listing: moto
  arguments: {file_system_id: "${filesystem.id}"}
filesystem.efs:
  listing: moto
  arguments: {}
filesystempolicy.efs:
  listing: record
  noARNRule: true
  arguments:
    file_system_id: ${filesystem.id}
    policy: >-
      {"Version": "2012-10-17", "Statement": [
      {"Effect": "Allow", "Action": ["elasticfilesystem:ClientMount"], "Principal": {"AWS": "${role.arn}"}}]}
mounttarget.efs:
  listing: record
  noARNRule: true
  arguments: {file_system_id: "${filesystem.id}", subnet_id: "${subnet.id}"}
table.dynamodb:
  listing: moto
  nameArgument: name
  arguments:
    {billing_mode: PAY_PER_REQUEST, hash_key: pk, range_key: at, attribute: [{name: pk, type: S}, {name: at, type: "N"}]}
instance.rds:
  listing: moto
  arguments:
    {identifier: "${name}", engine: postgres, instance_class: db.t3.micro, allocated_storage: 20, username: app, password: not-a-secret}
parametergroup.rds:
  listing: stand-in
  nameArgument: name
  arguments: {family: postgres16}
subnetgroup.rds:
  listing: stand-in
  nameArgument: name
  arguments: {subnet_ids: ["${subnet.id}", "${subnet2.id}"]}
subnetgroup.elasticache:
  listing: moto
  nameArgument: name
  arguments: {subnet_ids: ["${subnet.id}"]}
parametergroup.redshift:
  listing: stand-in
  arguments: {name: "${name}", family: redshift-1.0}
repository.ecr:
  listing: stand-in
  nameArgument: name
  arguments: {}

# Compute
autoscalinggroup.autoscaling:
  listing: record
  noARNRule: true
  nameArgument: name
  arguments: {min_size: 0, max_size: 1, vpc_zone_identifier: ["${subnet.id}"], launch_template: [{id: "${template.id}"}]}
cluster.ecs:
  listing: moto
  nameArgument: name
  idTemplate: arn:aws:ecs:eu-west-1:123456789012:cluster/{{ .external_name }}
  arguments: {}
taskdefinition.ecs:
  listing: moto
  readBy: arn
  arguments: {family: "${name}", container_definitions: '[{"name": "app", "image": "app", "memory": 128}]'}
cluster.eks:
  listing: stand-in
  nameArgument: name
  arguments:
    role_arn: ${role.arn}
    vpc_config: [{subnet_ids: ["${subnet.id}", "${subnet2.id}"]}]
function.lambda:
  listing: moto
  nameArgument: function_name
  arguments:
    role: ${role.arn}
    package_type: Image
    image_uri: 123456789012.dkr.ecr.eu-west-1.amazonaws.com/app:1
    # Without this block, moto returns an empty one, which the provider would try to remove.
    image_config: [{command: [serve]}]
    environment: [{variables: {LOG_LEVEL: info}}]
jobdefinition.batch:
  listing: stand-in
  arguments:
    name: ${name}
    type: container
    container_properties: '{"image": "app", "memory": 128, "vcpus": 1}'
stack.cloudformation:
  listing: moto
  fixedName: true
  idTemplate: arn:aws:cloudformation:eu-west-1:123456789012:stack/${name}/{{ .external_name }}
  arguments: &stack {name: "${name}", template_body: &template '{"Resources":{"Topic":{"Type":"AWS::SNS::Topic"}}}'}
  harmed:
  - {arguments: *stack, generatedName: true}
  - arguments:
      name: ${name}
      template_body: *template
      policy_body: '{"Statement": [{"Effect": "Allow", "Action": "Update:*", "Principal": "*", "Resource": "*"}]}'
stackset.cloudformation:
  listing: stand-in
  noARNRule: true
  fixedName: true
  nameArgument: name
  arguments: &set {template_body: *template, administration_role_arn: "${role.arn}"}
  harmed: [{arguments: *set, generatedName: true}]
layerversion.lambda:
  listing: record
  noARNRule: true
  arguments: {layer_name: "${name}", s3_bucket: "${archive.bucket}", s3_key: "${archive.key}"}
layerversionpermission.lambda:
  listing: record
  noARNRule: true
  arguments:
    {layer_name: "${layer.layerName}", version_number: 1, statement_id: all, action: "lambda:GetLayerVersion", principal: "*"}
trigger.glue:
  listing: moto
  nameArgument: name
  arguments: {type: ON_DEMAND, actions: [{job_name: example}]}

# Messages, settings and monitoring
queue.sqs:
  listing: moto
  arguments: {name: "${name}"}
topic.sns:
  listing: moto
  nameArgument: name
  idTemplate: arn:aws:sns:eu-west-1:123456789012:{{ .external_name }}
  arguments: {}
topicsubscription.sns:
  listing: record
  noARNRule: true
  arguments: {topic_arn: "${topic.arn}", protocol: sqs, endpoint: "${queue.arn}"}
stream.kinesis:
  listing: stand-in
  nameArgument: name
  idTemplate: arn:aws:kinesis:eu-west-1:123456789012:stream/{{ .external_name }}
  arguments: {shard_count: 1}
deliverystream.firehose:
  listing: moto
  arguments:
    name: ${name}
    destination: extended_s3
    extended_s3_configuration: [{role_arn: "${role.arn}", bucket_arn: "${bucket.arn}"}]
configuration.mq:
  listing: stand-in
  arguments:
    name: ${name}
    engine_type: ActiveMQ
    engine_version: 5.17.6
    data: <broker xmlns="http://activemq.apache.org/schema/core"/>
bus.cloudwatchevents:
  listing: moto
  nameArgument: name
  arguments: {}
rule.cloudwatchevents:
  listing: stand-in
  nameArgument: name
  arguments: {schedule_expression: rate(1 hour)}
schedulegroup.scheduler:
  listing: stand-in
  arguments: {name: "${name}"}
group.cloudwatchlogs:
  listing: moto
  nameArgument: name
  arguments: {}
workspace.amp:
  listing: stand-in
  arguments: {}
parameter.ssm:
  listing: moto
  nameArgument: name
  arguments: {type: String, value: text, tier: Intelligent-Tiering}
application.appconfig:
  listing: stand-in
  arguments: {name: "${name}"}
configurationprofile.appconfig:
  listing: stand-in
  arguments: {name: "${name}", application_id: "${application.id}", location_uri: hosted}
