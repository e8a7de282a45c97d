package token

import (
	"strings"
	"sync"
)

// A Sense is what a known word means, or what the words round a number say of it.
type Sense uint8

// The senses.
const (
	Unknown Sense = iota

	From
	To
	// These two mean other things in other languages, so they count only in a sentence that a text repeats.
	MaybeFrom
	MaybeTo

	Disk
	DiskAfterNumber // the word for disk in a language that puts its number first
	Peg             // a noun beside a peg's name
	Pile            // several disks
	Task            // what a title or a summary speaks of
	Prompt          // asks for input
	Author          // whose answer follows
	Student         // whose work follows
	Expected        // says that a list is what should have come out
	Output          // what came out
	Final           // says that an answer is the one that counts
	Retraction      // says that what came before was wrong
	State           // says where something is, or why it has to move
	Size            // of a disk
	Step            // what a running number counts, or another number that is no disk
	Steps           // what a total counts
	Nth             // makes an ordinal of the number beside it
	Counter         // makes an amount of the number before it
	Particle        // follows a noun, and changes with it
	Verb            // says to move something
	Filler          // says nothing of a move, as "the" does
	And
	Empty
	Red
	Blue
	Colour // any other

	NamedDisk  // "disk 3", "3rd disk", "disk A", "small disk"
	RedDisk    // "3r"
	BlueDisk   // "3b"
	NamedPeg   // "peg 3", "from 3"
	StepNumber // "step 3", "3/7:"
	Amount     // "3 disks", "2^3"
	Moved      // "Move 3 from": unless it counts the moves, it is the disk
	Counted    // "1-et", "1 - Move": if it never changes, it is no disk
	Bullet     // "3." or "[3]" at the start of a line
	Remarked   // it stands among words that a move does not need, or before a colon

	FirstPlace // from here on, these are pegs
	SecondPlace
	ThirdPlace
	Source
	Spare
	Target
	Given // one of [Words.Names], or a spare with a number
)

// A list that repeats its sentence needs none of these words. They settle direction, and tell a move from talk.
var vocabulary = sync.OnceValue(func() map[string]Sense {
	senses := map[string]Sense{}
	for sense, words := range map[Sense]string{
		From: "from frm 从 從",
		// The Korean and Japanese words mean "from" and follow the peg, so they stand where "to" would.
		To:        "to onto into toward towards rightarrow longrightarrow mapsto 에서 から 到 至",
		MaybeFrom: "de da desde depuis von vom van fra från dari từ из з с ze",
		MaybeTo:   "para pra hacia hasta até vers à verso nach zu zum auf naar till til na ke sang đến tới qua на",

		Disk: "disk disc ring plate piece block disco disque anneau scheibe schijf skiva skivan skive bricka kiekko levy korong " +
			"krążek krazek dysk kotouč discul cakram piringan piring đĩa dia диск диска кольцо δίσκο دیسک " +
			"원반 원판 디스크 円盤 盘子 圆盘 盘 盤",
		DiskAfterNumber: "diski diskini korongot",
		Peg: "peg rod pole tower pillar post stack stick needle pin column spindle torre pino haste poste varilla tour tige " +
			"turm stab piolo paal pinne tiang cột cọc стержень стержня 기둥 막대 柱子 柱 塔",
		Pile: "disks discs rings plates discos disques anneaux scheiben dischi schijven skivor диски дисков 개의 " +
			"everything all whole entire pile subtower pegs rods poles towers",
		Task:       "goal task objective problem hanoi hanói solve solving",
		Prompt:     "enter input type many",
		Author:     "answer solution model response sample 답 정답 답안",
		Student:    "student submission 학생",
		Expected:   "expected expect desired should esperado esperada erwartet erwartete attendu attendue 기대 예상 期望 预期",
		Output:     "output result actual got mine salida saída sortie ausgabe 출력 결과",
		Final:      "final correct 최종",
		Retraction: "corrected correction fixed revised wait actually redo mistake wrong incorrect 수정",
		State:      "is are has have holds contains remains state need needs must can cannot because since this free frees clear 상태",
		Size:       "smallest small little medium large largest big biggest 작은 큰 pequeño mediano grande petit moyen grand kleine mittlere große",
		Step:       "step turn paso passo schritt étape etape stap steg krok langkah шаг case test run thread depth level stage phase",
		Steps:      "moves steps movimientos movimentos pasos passos züge schritte",
		Nth:        "번째 번 番目 番 枚目 号 號 第",
		Counter:    "个 個 개 쌍 枚",
		Particle:   "으로 로 까지 을 를 の を へ に",
		Verb:       "move moved moving goes go take put place transfer 移动 移動 移 이동",
		Filler:     "the top topmost of on number no nr num numero número",
		And:        "and or",
		Empty:      "empty none nil null undefined nan 없음",

		Red:    "red 빨간",
		Colour: "green yellow orange purple pink black white 초록 노란",
		Blue:   "blue 파란",

		FirstPlace:  "left leftmost first izquierda esquerda gauche links 왼쪽 左",
		SecondPlace: "middle mid center centre second centro meio milieu mitte 가운데 중간 中",
		ThirdPlace:  "right rightmost third derecha direita droite rechts 오른쪽 右",
		Source:      "source src start origin origen origem origine quelle inicio 시작 출발",
		Spare:       "auxiliary aux spare helper temp tmp buffer intermediate auxiliar auxiliaire ausiliario 보조",
		Target:      "target destination dest dst end destino destinazione ziel 목표 도착",
	} {
		for word := range strings.FieldsSeq(words) {
			senses[word] = sense
		}
	}
	return senses
})
