"""The deals of each chapter. `python -m tools.course` writes this file."""

DEALS = {
    "suits-and-ranks": (
        "#/classic/2CQCKD7C8C5C8D9HAS5S3H8SQS6STCQDACADAH2D2H2S3C3D3S?drill=aflpukvcsnwxidj",
        "#/classic/7HKCTCTSJHACAS6CJSADAH2C2D2H2S3C3D3H3S4C4D4H4S5C5D?drill=aglmpbci",
        "#/classic/3HAHJCQC7DKDQH5S2H4C6D8S9C5DACADAS2C2D2S3C3D3S4D4H?drill=aflqwcpnugrdb",
        "#/classic/5D5CQS3DTS3S7S9D5H4CTHJC7DACADAHAS2C2D2H2S3C3H4D4H?drill=abhkrmwpdgsl",
        "#/classic/9C5D7H2S8SKH2CQHQS8HACADAHAS2D2H3C3D3H3S4C4D4H4S5C?drill=agmsxrphi",
        "#/classic/3S7HQSQH2DTHTDTSKCAH6C8D5HAD6S3DACAS2C2H2S3C3H4C4D?drill=agklrvwudqnhbto",
    ),
    "exceptions": (
        "#/classic/2DKCADQH9D7CAS4S5H6C6HQCKD3S2H6SACAH2C2S3C3D3H4C4D?drill=agkrubnxhlmqfsc",
        "#/classic/TC7D5HQHTS3S3D9CAC4H4DKD6S6H3HKH3C4SADAHAS2C2D2H2S?drill=agmrdxvkfcbqnwytu",
        "#/classic/7H8HAS6C2C3C7CACADAH2D2H2S3D3H3S4C4D4H4S5C5D5H5S6D?drill=aflrch",
        "#/classic/5D6C6H7S8S8DKC7D8H7H6STS3H2C7C4S3S5SACADAHAS2D2H2S?drill=aghnspvkrmidoqljy",
        "#/classic/ASAC8D5DJCJDKHQCKCTC7CTH8HADAH2C2D2H2S3C3D3H3S4C4D?drill=abhmqrxlvgti",
        "#/classic/6D2H5S7C6H4SJC8D7HAC3D7D4D9C9DADAHAS2C2D2S3C3H3S4C?drill=agmsbwnfqdptux",
    ),
}
