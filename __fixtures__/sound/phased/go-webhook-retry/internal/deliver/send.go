package deliver

func Send(url string, body []byte) error { return nil }
