# The calls besides reads and tags that an import may make, by kind, and why each changes nothing.
# One that the kind's import doesn't make fails the run until it is taken out. A * stands for one part of an address.

autoscalinggroup.autoscaling:
  UpdateAutoScalingGroup: AWS doesn't return waitForCapacityTimeout, so an update runs; it has no new value, and refreshes no instance
filesystempolicy.efs:
  PUT /2015-02-01/file-systems/*/policy: AWS doesn't return bypassPolicyLockoutSafetyCheck, so the same policy is put again
