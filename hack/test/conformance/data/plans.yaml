# Arguments for schema/tag-updates and schema/defaults, for the kinds that the provider won't plan with none.

appimageconfig.sagemaker: {jupyter_lab_image_config: [{}]}
authorizer.iot: {signing_disabled: true}
capacityprovider.ecs: {auto_scaling_group_provider: [{auto_scaling_group_arn: example}]}
dbcluster.timestreaminfluxdb: {allocated_storage: 20, bucket: example, organization: example, username: example, password: example}
deliverystream.firehose: {destination: extended_s3, extended_s3_configuration: [{role_arn: example, bucket_arn: example}]}
directory.workspaces: {directory_id: example}
directorybucket.s3: {bucket: example--euw1-az1--x-s3, location: [{name: euw1-az1, type: AvailabilityZone}]}
function.lambda: {package_type: Image}
instance.lightsail: {availability_zone: eu-west-1a}
job.glue: {command: [{name: glueetl, script_location: example}]}
lbtargetgroup.elbv2: {target_type: lambda}
stream.kinesis: {shard_count: 1}
table.dynamodb: {name: example, billing_mode: PAY_PER_REQUEST, hash_key: id, attribute: [{name: id, type: S}]}
