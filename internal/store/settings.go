package store

import (
	"context"
	"database/sql"
	"sync"

	"hanoi/internal/game"
	"hanoi/internal/ident"
)

// A settingsCache has every server's settings, since who will see an answer must be known before there is time for a query.
type settingsCache struct {
	changing sync.Mutex // held while a change is saved, which no reader waits for

	mu       sync.RWMutex
	byServer map[ident.ID]game.Settings
}

const settingsColumns = "server, announce_in, announce_language, private_answers, moderator_contests"

func (s *Store) loadSettings(tx *sql.Tx) error {
	type row struct {
		server ident.ID
		game.Settings
	}
	read := func(rows *sql.Rows) (r row, err error) {
		err = rows.Scan(&r.server, &r.AnnounceIn, &r.AnnounceLanguage, &r.PrivateAnswers, &r.ModeratorContests)
		return r, err
	}
	rows, err := collect(context.Background(), tx, read, "SELECT "+settingsColumns+" FROM settings")
	s.settings.byServer = map[ident.ID]game.Settings{}
	for _, r := range rows {
		s.settings.byServer[r.server] = r.Settings
	}
	return err
}

// Settings returns a server's settings, without waiting for the disk.
func (s *Store) Settings(server ident.ID) game.Settings {
	s.settings.mu.RLock()
	defer s.settings.mu.RUnlock()
	return s.settings.byServer[server]
}

// ChangeSettings saves what change makes of a server's settings.
func (s *Store) ChangeSettings(ctx context.Context, server ident.ID, change func(*game.Settings)) error {
	return s.tryToSave(ctx, func() error { return s.changeSettings(server, change) })
}

func (s *Store) changeSettings(server ident.ID, change func(*game.Settings)) error {
	s.settings.changing.Lock()
	defer s.settings.changing.Unlock()
	settings := s.Settings(server)
	change(&settings)
	const save = "INSERT INTO settings (" + settingsColumns + `) VALUES (?1, ?2, ?3, ?4, ?5)
		ON CONFLICT DO UPDATE SET announce_in = ?2, announce_language = ?3, private_answers = ?4, moderator_contests = ?5`
	err := s.transact(executing(save, server, settings.AnnounceIn, settings.AnnounceLanguage, settings.PrivateAnswers, settings.ModeratorContests))
	if err != nil {
		return err
	}
	s.settings.mu.Lock()
	defer s.settings.mu.Unlock()
	s.settings.byServer[server] = settings
	return nil
}

// ClaimAnnouncement reports whether the caller is the first to ask for a day's announcement in a server.
func (s *Store) ClaimAnnouncement(server ident.ID, day game.Day) (isFirst bool, err error) {
	err = s.write(context.Background(), func(tx *sql.Tx) error {
		rows, err := change(tx, "UPDATE settings SET announced_day = ?1 WHERE server = ?2 AND announced_day < ?1", day, server)
		isFirst = rows > 0
		return err
	})
	return isFirst && err == nil, err
}
