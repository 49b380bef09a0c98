def release_shift(shift):
    shift.volunteer = None
    shift.save()
