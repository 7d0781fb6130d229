"""Values from RFC 8032, section 7. A prehashed case gives the message, not its digest."""

CASES = [
    {
        "operation": "ed25519_sign",
        "seed": "9d61b19deffd5a60ba844af492ec2cc44449c5697b326919703bac031cae7f60",
        "public": "d75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a",
        "message": "",
        "signature": "e5564300c360ac729086e2cc806e828a84877f1eb8e5d974d873e06522490155"
        "5fb8821590a33bacc61e39701cf9b46bd25bf5f0595bbe24655141438e7a100b",
    },
    {
        "operation": "ed25519_sign",
        "seed": "4ccd089b28ff96da9db6c346ec114e0f5b8a319f35aba624da8cf6ed4fb8a6fb",
        "public": "3d4017c3e843895a92b70aa74d1b7ebc9c982ccf2ec4968cc0cd55f12af4660c",
        "message": "72",
        "signature": "92a009a9f0d4cab8720e820b5f642540a2b27b5416503f8fb3762223ebdb69da"
        "085ac1e43e15996e458f3613d0f11d8c387b2eaeb4302aeeb00d291612bb0c00",
    },
    {
        "operation": "ed25519_sign",
        "seed": "c5aa8df43f9f837bedb7442f31dcb7b166d38535076f094b85ce3a2e0b4458f7",
        "public": "fc51cd8e6218a1a38da47ed00230f0580816ed13ba3303ac5deb911548908025",
        "message": "af82",
        "signature": "6291d657deec24024827e69c3abe01a30ce548a284743a445e3680d7db5ac3ac"
        "18ff9b538d16f290ae67f760984dc6594a7c15e9716ed28dc027beceea1ec40a",
    },
    {
        "operation": "ed25519_sign",
        "seed": "0305334e381af78f141cb666f6199f57bc3495335a256a95bd2a55bf546663f6",
        "public": "dfc9425e4f968f7f0c29f0259cf5f9aed6851c2bb4ad8bfb860cfee0ab248292",
        "message": "f726936d19c800494e3fdaff20b276a8",
        "context": "666f6f",
        "signature": "55a4cc2f70a54e04288c5f4cd1e45a7bb520b36292911876cada7323198dd87a"
        "8b36950b95130022907a7fb7c4e9b2d5f6cca685a587b4b21f4b888e4e7edb0d",
    },
    {
        "operation": "ed25519_sign",
        "seed": "833fe62409237b9d62ec77587520911e9a759cec1d19755b7da901b96dca3d42",
        "public": "ec172b93ad5e563bf4932c70e1245034c35467ef2efd4d64ebf819683467e2bf",
        "message": "616263",
        "prehash": True,
        "signature": "98a70222f0b8121aa9d30f813d683f809e462b469c7ff87639499bb94e6dae41"
        "31f85042463c2a355a2003d062adf5aaa10b8c61e636062aaad11c2a26083406",
    },
    {
        "operation": "ed448_sign",
        "seed": "6c82a562cb808d10d632be89c8513ebf6c929f34ddfa8c9f63c9960ef"
        "6e348a3528c8a3fcc2f044e39a3fc5b94492f8f032e7549a20098f95b",
        "public": "5fd7449b59b461fd2ce787ec616ad46a1da1342485a70e1f8a0ea75d8"
        "0e96778edf124769b46c7061bd6783df1e50f6cd1fa1abeafe8256180",
        "message": "",
        "signature": "533a37f6bbe457251f023c0d88f976ae2dfb504a843e34d2074fd823d"
        "41a591f2b233f034f628281f2fd7a22ddd47d7828c59bd0a21bfd3980"
        "ff0d2028d4b18a9df63e006c5d1c2d345b925d8dc00b4104852db99ac"
        "5c7cdda8530a113a0f4dbb61149f05a7363268c71d95808ff2e652600",
    },
    {
        "operation": "ed448_sign",
        "seed": "c4eab05d357007c632f3dbb48489924d552b08fe0c353a0d4a1f00acd"
        "a2c463afbea67c5e8d2877c5e3bc397a659949ef8021e954e0a12274e",
        "public": "43ba28f430cdff456ae531545f7ecd0ac834a55d9358c0372bfa0c6c6"
        "798c0866aea01eb00742802b8438ea4cb82169c235160627b4c3a9480",
        "message": "03",
        "context": "666f6f",
        "signature": "d4f8f6131770dd46f40867d6fd5d5055de43541f8c5e35abbcd001b32"
        "a89f7d2151f7647f11d8ca2ae279fb842d607217fce6e042f6815ea00"
        "0c85741de5c8da1144a6a1aba7f96de42505d7a7298524fda538fccbb"
        "b754f578c1cad10d54d0d5428407e85dcbc98a49155c13764e66c3c00",
    },
    {
        "operation": "ed448_sign",
        "seed": "7ef4e84544236752fbb56b8f31a23a10e42814f5f55ca037cdcc11c64"
        "c9a3b2949c1bb60700314611732a6c2fea98eebc0266a11a93970100e",
        "public": "b3da079b0aa493a5772029f0467baebee5a8112d9d3a22532361da294"
        "f7bb3815c5dc59e176b4d9f381ca0938e13c6c07b174be65dfa578e80",
        "message": "64a65f3cdedcdd66811e2915e7",
        "signature": "6a12066f55331b6c22acd5d5bfc5d71228fbda80ae8dec26bdd306743"
        "c5027cb4890810c162c027468675ecf645a83176c0d7323a2ccde2d80"
        "efe5a1268e8aca1d6fbc194d3f77c44986eb4ab4177919ad8bec33eb4"
        "7bbb5fc6e28196fd1caf56b4e7e0ba5519234d047155ac727a1053100",
    },
    {
        "operation": "ed448_sign",
        "seed": "833fe62409237b9d62ec77587520911e9a759cec1d19755b7da901b96"
        "dca3d42ef7822e0d5104127dc05d6dbefde69e3ab2cec7c867c6e2c49",
        "public": "259b71c19f83ef77a7abd26524cbdb3161b590a48f7d17de3ee0ba9c5"
        "2beb743c09428a131d6b1b57303d90d8132c276d5ed3d5d01c0f53880",
        "message": "616263",
        "prehash": True,
        "signature": "822f6901f7480f3d5f562c592994d9693602875614483256505600bbc"
        "281ae381f54d6bce2ea911574932f52a4e6cadd78769375ec3ffd1b80"
        "1a0d9b3f4030cd433964b6457ea39476511214f97469b57dd32dbc560"
        "a9a94d00bff07620464a3ad203df7dc7ce360c3cd3696d9d9fab90f00",
    },
    {
        "operation": "ed448_sign",
        "seed": "833fe62409237b9d62ec77587520911e9a759cec1d19755b7da901b96"
        "dca3d42ef7822e0d5104127dc05d6dbefde69e3ab2cec7c867c6e2c49",
        "public": "259b71c19f83ef77a7abd26524cbdb3161b590a48f7d17de3ee0ba9c5"
        "2beb743c09428a131d6b1b57303d90d8132c276d5ed3d5d01c0f53880",
        "message": "616263",
        "context": "666f6f",
        "prehash": True,
        "signature": "c32299d46ec8ff02b54540982814dce9a05812f81962b649d52809591"
        "6a2aa481065b1580423ef927ecf0af5888f90da0f6a9a85ad5dc3f280"
        "d91224ba9911a3653d00e484e2ce232521481c8658df304bb7745a735"
        "14cdb9bf3e15784ab71284f8d0704a608c54a6b62d97beb511d132100",
    },
]
