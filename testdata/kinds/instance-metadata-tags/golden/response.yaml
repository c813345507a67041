conditions:
- message: '1 resource may not come back after a rebuild. "attachment": its record
    is not in the status.atProvider of the sibling that carries it yet. Wait; if it
    lasts, the provider''s updates are failing or not allowed: see the Synced condition
    and managementPolicies.'
  reason: TagsNotSynced
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    attachment:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VolumeAttachment
        metadata:
          annotations:
            crossplane.io/external-name: vai-1234567890
          resourceVersion: "7"
        spec:
          forProvider:
            deviceName: /dev/sdf
            region: eu-west-1
    vm:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: Instance
        metadata:
          annotations:
            crossplane.io/external-name: i-0a1
          resourceVersion: "7"
        spec:
          forProvider:
            metadataOptions:
            - instanceMetadataTags: enabled
            region: eu-west-1
            tags:
              crossplane-external-name: i-0a1
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: instance.ec2/vm
              crossplane-scope: prod
    volume:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: EBSVolume
        metadata:
          annotations:
            crossplane.io/external-name: vol-0a1
          resourceVersion: "7"
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-child:volumeattachment.ec2/attachment: vai-1234567890
              crossplane-external-name: vol-0a1
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: ebsvolume.ec2/volume
              crossplane-scope: prod
meta:
  ttl: 60s
