# Kinds with no tags and a name from the provider, whose second creation neither
# fails nor makes a second thing. A wrong entry hides a duplicate, so a kind in
# doubt stays out.
#
# Each was checked in AWS's API reference, and created twice with
# terraform-provider-aws 6.46 against moto; the two redrive policies were not, but
# share the code of queuepolicy.sqs, and bucketlifecycleconfiguration.s3 was only read. None was run against AWS.
#
# Not harmless: permission.lambda adds a second statement, or fails if it names
# its statement, secretversion.secretsmanager adds a version, and bucketacl.s3
# fails if the bucket's ACLs have been turned off since.
harmlessToRepeat:
# A policy is attached or not; attaching it again changes nothing.
- grouppolicyattachment.iam
- rolepolicyattachment.iam
- userpolicyattachment.iam

# A bucket has one of each, and creation is a put that replaces it.
- bucketaccelerateconfiguration.s3
- bucketcorsconfiguration.s3
- bucketlifecycleconfiguration.s3
- bucketlogging.s3
- bucketnotification.s3
- bucketobjectlockconfiguration.s3
- bucketownershipcontrols.s3
- bucketpolicy.s3
- bucketpublicaccessblock.s3
- bucketreplicationconfiguration.s3
- bucketrequestpaymentconfiguration.s3
- bucketserversideencryptionconfiguration.s3
- bucketversioning.s3
- bucketwebsiteconfiguration.s3

# A resource has one such policy, and creation overwrites it.
- buspolicy.cloudwatchevents
- filesystempolicy.efs
- lifecyclepolicy.ecr
- queuepolicy.sqs
- queueredriveallowpolicy.sqs
- queueredrivepolicy.sqs
- repositorypolicy.ecr
- secretpolicy.secretsmanager

# A setting of another resource, which creation sets again.
- clustercapacityproviders.ecs
- functioneventinvokeconfig.lambda
- vpcdhcpoptionsassociation.ec2

# A setting of the whole account or region, which creation sets again.
- accountpasswordpolicy.iam
- accountpublicaccessblock.s3control
- ebsencryptionbydefault.ec2
- registrypolicy.ecr
- registryscanningconfiguration.ecr
- replicationconfiguration.ecr
