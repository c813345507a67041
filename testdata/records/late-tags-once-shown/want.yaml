has: ['crossplane-resource: codesigningconfig.lambda/signing', 'crossplane-child:codesigningconfig']
