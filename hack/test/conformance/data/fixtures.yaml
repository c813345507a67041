# What the examples in kinds.yaml refer to, as ${vpc.id} or ${role.arn}. Each is made once, when it is first needed.

vpc: {type: aws_vpc, arguments: {cidr_block: 10.0.0.0/16}}
peer: {type: aws_vpc, arguments: {cidr_block: 10.1.0.0/16}}
subnet:
  type: aws_subnet
  arguments: {vpc_id: "${vpc.id}", cidr_block: 10.0.100.0/24, availability_zone: eu-west-1a}
subnet2:
  type: aws_subnet
  arguments: {vpc_id: "${vpc.id}", cidr_block: 10.0.101.0/24, availability_zone: eu-west-1b}
group: {type: aws_security_group, arguments: {name: "${name}", vpc_id: "${vpc.id}"}}
routes: {type: aws_route_table, arguments: {vpc_id: "${vpc.id}"}}
address: {type: aws_eip, arguments: {domain: vpc}}
volume: {type: aws_ebs_volume, arguments: {availability_zone: eu-west-1a, size: 1}}
transit: {type: aws_ec2_transit_gateway, arguments: {}}
role:
  type: aws_iam_role
  arguments:
    name: ${name}
    assume_role_policy: >-
      {"Version": "2012-10-17", "Statement": [
      {"Effect": "Allow", "Action": "sts:AssumeRole", "Principal": {"Service": "lambda.amazonaws.com"}}]}
bucket: {type: aws_s3_bucket, arguments: {bucket: "${name}"}}
filesystem: {type: aws_efs_file_system, arguments: {}}
balancer: {type: aws_lb, arguments: {name: "${name}", subnets: ["${subnet.id}", "${subnet2.id}"]}}
listener:
  type: aws_lb_listener
  arguments:
    load_balancer_arn: ${balancer.arn}
    port: 81
    protocol: HTTP
    default_action: [{type: fixed-response, fixed_response: [{content_type: text/plain, status_code: "200"}]}]
application: {type: aws_appconfig_application, arguments: {name: "${name}"}}
topic: {type: aws_sns_topic, arguments: {name: "${name}"}}
queue: {type: aws_sqs_queue, arguments: {name: "${name}"}}
user: {type: aws_iam_user, arguments: {name: "${name}"}}
key: {type: aws_kms_key, arguments: {}}
archive: {type: aws_s3_object, arguments: {bucket: "${bucket.id}", key: "${name}", content: text}}
layer:
  type: aws_lambda_layer_version
  arguments: {layer_name: "${name}", s3_bucket: "${archive.bucket}", s3_key: "${archive.key}"}
endpoint:
  type: aws_vpc_endpoint
  arguments: {vpc_id: "${vpc.id}", service_name: com.amazonaws.eu-west-1.sqs, vpc_endpoint_type: Interface}
template: {type: aws_launch_template, arguments: {name: "${name}", image_id: ami-12c6146b, instance_type: t3.micro}}
