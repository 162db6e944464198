title: "The best stretch"
timeLimitMs: 1000
memoryLimitMb: 128
isSpecialJudge: true
