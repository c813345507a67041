# Checks that fail for a reason that is no fault of the function's or the catalog's.
# Each must fail, with the text in "error". One that passes fails the run until it is taken out.

- checks:
  - schema/types/evaluator.bedrockagentcore
  - schema/types/onlineevaluationconfig.bedrockagentcore
  - schema/types/policy.bedrockagentcore
  - schema/types/policyengine.bedrockagentcore
  - schema/types/resourcepolicy.bedrockagentcore
  - schema/types/user.mq
  error: the provider has no
  reason: not in this Terraform provider; provider-upjet-aws uses a fork of a later one

- checks: [schema/types/clusterauth.eks]
  error: the provider has no
  reason: provider-upjet-aws has a controller of its own for it, with no Terraform type

- checks: [schema/tags/function.cloudfront, schema/tags/vpcipampoolcidrallocation.ec2]
  error: has tags in the catalog
  reason: it gained tags after this Terraform provider, and is in late-tags.tsv

- checks: [schema/tags/resourcegroup.inspector]
  error: has no tags in the catalog
  reason: its "tags" select instances, so the function must not write to them

- checks: [kind/parameter.ssm/arn]
  error: the rule doesn't match
  reason: the names host and /host have the same ARN, so the rule takes only paths with two parts or more; see adopt-a-parameter

- checks: [kind/queue.sqs/arn]
  error: the rule gives "https://sqs.eu-west-1.amazonaws.com/123456789012/queue-sqs"
  reason: moto puts its own address in a queue's URL, and the rule gives AWS's

- checks: [kind/spotinstancerequest.ec2/arn]
  error: ":spot-instance-request/"
  reason: moto spells the ARN with spot-instance-request, and AWS's reference with spot-instances-request

- checks: [kind/launchtemplate.ec2/update]
  error: the tag crossplane-external-name of main is ""
  reason: moto takes the update, and goes on returning the tags of the creation

- checks: [kind/grant.kms/secrets]
  error: the import lost ["grantToken"]
  reason: a grant's token is needed only in the minutes until the grant has spread, so there is nothing to back up
