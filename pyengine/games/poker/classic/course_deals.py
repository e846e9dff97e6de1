"""The deals of each chapter. `python -m tools.course` writes this file."""

DEALS = {
    "suits-and-ranks": (
        "#/classic/2CQCKD7C8C5C8D9HAS5S3H8SQS6STCQDACADAH2D2H2S3C3D3S?drill=aflpukvcsnwxidj",
        "#/classic/TDJHKC2S5SJS6S4SAD8S5D9H7D3SAHACAS2C2D2H3C3D3H4C4D?drill=agmsxindutylfo",
        "#/classic/JC9S7DQHKCJS4SAS9C4C2S6CQCACADAH2C2D2H3C3D3H3S4D4H?drill=agmsubvlfyqe",
        "#/classic/7S4CTH4HAC9H5HAD3H7H2CAHAS2D2H2S3C3D3S4D4S5C5D5S6C?drill=agmhqwcsre",
        "#/classic/TS9H7H7C7S4C9DJHQH9CKH3D8C5CTDACADAHAS2C2D2H2S3C3H?drill=aglmkrivbhqnwc",
        "#/classic/2CKSADKD5H2D6H4CKH3HJH6C8S5D9H6D7CACAHAS2H2S3C3D3S?drill=agmhscxkidtuvrnw",
    ),
    "exceptions": (
        "#/classic/QC7SAS2DKC2H2S8D5SJCQD7H2CACADAH3C3D3H3S4C4D4H4S5C?drill=aglrusqhbpci",
        "#/classic/AC4SJH7DAH6S9C3S2DKC6D7CQC5C2S3C5DQS2HADAS2C3D3H4C?drill=agmscvfldpxtukbony",
        "#/classic/8H8CKHAD2S7HKSJS4D8SQD3SJH5CTC8D9HKDACAHAS2C2D2H3C?drill=abfmsuixhdrnyqlck",
        "#/classic/QH7S9STHJC3HQDKC9CTS5H6H2C3C2H8HJH4STDQCAC3SADAHAS?drill=aglpwkdhmqufroteybscj",
        "#/classic/5D6C6H7S8S8DKC7D8H7H6STS3H2C7C4S3S5SACADAHAS2D2H2S?drill=aghnspvkrmidoqljy",
        "#/classic/JC4H3D4SQD6CJHTC7CKHTH3S9SADKD9CACAHAS2C2D2H2S3C3H?drill=agmirubkpvlndhw",
    ),
}
