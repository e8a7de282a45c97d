package command

import (
	"database/sql"
	"slices"
	"strings"

	"hanoi/internal/chat"
	"hanoi/internal/ident"
	"hanoi/internal/lang"
	"hanoi/solver"
)

// A post is a contest's message on a stage. As in Discord, it is kept current from when it is
// posted or pressed until a restart. Here no token expires.
type post struct {
	id      ident.ID
	message *message
	kept    *chat.Post
}

func (s *stage) notePost(reply chat.Reply, shown, pressed *message) {
	if reply.Live.Post == nil {
		return
	}
	i := slices.IndexFunc(s.posts, func(p *post) bool { return p.id == reply.Live.Post.ID })
	switch {
	case i < 0:
		s.posts = append(s.posts, &post{id: reply.Live.Post.ID, message: shown, kept: reply.Live.Post})
	case reply.Answer == chat.Public:
		s.posts[i].message = shown
		s.posts[i].kept = reply.Live.Post
	case pressed == s.posts[i].message:
		s.posts[i].kept = reply.Live.Post
	}
}

// redrawPosts returns what becomes of the chosen posts, where that is a change.
func (s *stage) redrawPosts(isChosen func(*chat.Post) bool) string {
	var out strings.Builder
	for _, p := range s.posts {
		if p.kept == nil || !isChosen(p.kept) {
			continue
		}
		reply, err := p.kept.Draw(s.t.Context(), s.now)
		must(s.t, err)
		p.kept = reply.Live.Post
		if reply.Text != p.message.Text {
			out.WriteString("and the post becomes " + s.transcribe(lang.For("en"), reply, chat.Public, p.message))
			p.message.Reply = reply
			s.history = append(s.history, sighting{message: p.message, buttons: slices.Concat(reply.Rows...)})
		}
	}
	return s.hideIDs(out.String())
}

// setScramble puts a known start in place of the latest race's random one. It is each disk's peg, the smallest first.
func (s *stage) setScramble(pegs string) {
	race, err := s.db.Contest(s.t.Context(), s.posts[len(s.posts)-1].id, s.now)
	must(s.t, err)
	for i, peg := range pegs {
		race.Puzzle.Start[i] = solver.Peg(peg - 'A')
	}
	solution, err := race.Puzzle.Solve()
	must(s.t, err)
	db, err := sql.Open("sqlite", s.path)
	must(s.t, err)
	defer db.Close()
	_, err = db.Exec("UPDATE contests SET start = ?, best = ? WHERE id = ?", pegs, solution.Len().Int64(), race.ID)
	must(s.t, err)
}
