resources:
- arn: arn:aws:sns:eu-west-1:111122223333:shop-b2c4d
  tags:
    crossplane-kind: topic.sns.aws.upbound.io
    crossplane-name: shop-b2c4d
    crossplane-external-name: shop-b2c4d
    crossplane-scope: prod
    crossplane-owner: xnetwork.example.org:shop:xplatform.example.org/level1:xlevel1.example.org/network
    crossplane-resource: topic.sns/topic
    crossplane-child:topicsubscription.sns/subscription: arn:aws:sns:eu-west-1:111122223333:shop-b2c4d:1
