package discordtest

import (
	"net/http"
	"time"
)

// downloadPath comes before the ID of a file that a person attached.
const downloadPath = "/attachments/"

// offerDownload stores a file that a person attached, and returns its ID and its address.
func (s *Server) offerDownload(file []byte) (id, url string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	id = s.newID(time.Now())
	s.downloads[id] = file
	return id, s.http.URL + downloadPath + id
}

// serveDownload sends an attached file. For a nil or unknown one, it hangs until the bot gives up.
func (s *Server) serveDownload(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	file := s.downloads[r.PathValue("id")]
	beforeDownload := s.settings.BeforeDownload
	s.mu.Unlock()
	if beforeDownload != nil {
		beforeDownload()
	}
	if file == nil {
		<-r.Context().Done()
	}
	_, _ = w.Write(file) // the bot may have hung up
}
