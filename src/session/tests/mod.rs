mod foresight;
mod history;
mod names;
mod other_seats;
mod screen;
mod secrecy;
