measured: 섞기 전
95% limit: 95% 한계
mutual information (bits): 상호 정보량(비트)
temperature: 기온
weather: 날씨
ticket: 추첨 번호
noise: 노이즈
