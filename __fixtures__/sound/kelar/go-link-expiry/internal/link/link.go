package link

type Link struct{ Code, Target string }

func (l Link) Valid() bool { return l.Code != "" && l.Target != "" }
