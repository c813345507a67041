resources:
- arn: arn:aws:aps:eu-west-1:111122223333:scraper/s-0cc1a2b3
  tags:
    crossplane-kind: scraper.amp.aws.upbound.io
    crossplane-name: shop-a83ff51c08f6
    crossplane-providerconfig: default
    crossplane-scope: prod
    crossplane-owner: xshop.example.org:shop
    crossplane-resource: scraper.amp/main
