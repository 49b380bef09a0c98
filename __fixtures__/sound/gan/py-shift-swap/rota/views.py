from django.shortcuts import render

def open_shifts(request):
    return render(request, "rota/open_shifts.html")
